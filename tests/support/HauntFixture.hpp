// The first maze of a real game of Haunt, in which a test puts the players and the ghosts where it likes.
#pragma once

#include "common/modes/haunt/Ghosts.hpp"
#include "common/modes/haunt/HauntRules.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/TestMatch.hpp"

namespace mazerace::test {

inline MatchOptions hauntOf(const std::string& seedText, int floors = 0) {
    return {.mode = "haunt", .seed = seedText, .floors = floors};
}

inline Input keyFor(Side side) {
    return Input::keys(stepOf(side).x, stepOf(side).y);
}

struct HauntFixture : TestMatch {
    explicit HauntFixture(int players = 1, const std::string& seedText = seed())
        : TestMatch(hauntOf(seedText), players) {}

    EntityId idOf(GhostRole role) const { return world.table<MazeGhost>().begin()->id + static_cast<int>(role); }
    MazeGhost& ghost(GhostRole role = GhostRole::Chaser) { return world.table<MazeGhost>().at(idOf(role)); }
    GhostState state(GhostRole role = GhostRole::Chaser) { return ghost(role).look.state; }
    Lanes lanes() const { return {world.mask(0), world.tuning.bodyRadiusPixels}; }
    Tile porch() const { return world.table<GhostDen>().begin()->component.gate - Tile{0, 1}; }

    void put(Seat seat, Tile tile, Side heading = Side::Left) {
        place(seat) = centreOf(tile);
        world.table<Rover>().at(seat) = {heading};
    }

    /// As if it had long been there.
    void put(GhostRole role, Tile tile, GhostState state, Side heading = Side::Left) {
        ghost(role) = {.look = {role, state, heading}, .stateBefore = state};
        place(idOf(role)) = centreOf(tile);
        world.table<PositionHistory>().at(idOf(role)).places.fill(centreOf(tile));
    }

    void keepGhostsIn() {
        for (auto& [id, each] : world.table<MazeGhost>()) {
            each.leavesAt = 1 << 20;
        }
    }

    /// Where no ghost can touch it: in the outer wall.
    void hide(Seat seat = 0) { put(seat, {0, 0}); }

    void eatOrb(Seat seat = 0) {
        const Vec before = std::exchange(place(seat), placeOf(kind::orb));
        run(1);
        place(seat) = before;
    }

    void clearDots() {
        despawnIf<MazeDot>(world, [](EntityId, MazeDot) { return true; });
        world.stage.shared.edit<HauntState>().dotsLeft = 0;
    }
};

} // namespace mazerace::test
