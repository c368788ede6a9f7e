// An expedition in a hall of 30 by 20 tiles, which holds only what a test puts there.
#pragma once

#include "common/features/combat/EnemyBehaviour.hpp"
#include "common/modes/expedition/ExpeditionMode.hpp"
#include "common/modes/expedition/Inventory.hpp"
#include "common/modes/expedition/Loot.hpp"
#include "common/sim/MazeIndex.hpp"
#include "common/sim/view/Visibility.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/Masks.hpp"
#include "tests/support/Seeds.hpp"

#include <functional>

namespace mazerace::test {

using Verb = Order::Verb;

inline Vec at(int x, int y) {
    return centreOf(Tile{x, y});
}

inline MatchOptions expeditionOf(const std::string& seedText) {
    return {.mode = "expedition", .seed = seedText};
}

/// All three levels, at their smallest.
inline MatchOptions shortExpedition(const std::string& seedText) {
    return {.mode = "expedition", .seed = seedText, .mazeCells = 16};
}

/// From the top down to row 14, one pixel thick, through the middle of column 15.
inline bool thinWall(Pixel pixel) {
    return pixel.x == 15 * tilePixels + 8 && pixel.y < 15 * tilePixels;
}

struct ExpeditionArena {
    static constexpr Tile size{30, 20};

    explicit ExpeditionArena(const std::vector<Vec>& players, const std::function<bool(Pixel)>& isWall = {},
                             const std::string& seedText = seed()) {
        static const World level = expedition::mode().create({.mode = "expedition", .mazeCells = 5, .enemies = false});
        world = level;
        world.options.seed = seedText;
        world.mazes = {std::make_shared<const PixelMask>(paintMask(size, [&](Pixel pixel) {
            const Tile tile = tileOf(pixel);
            return tile.x == 0 || tile.y == 0 || tile.x == size.x - 1 || tile.y == size.y - 1 ||
                   (isWall && isWall(pixel));
        }))};
        despawnIf<PendingSpawn>(world, [](EntityId, const PendingSpawn&) { return true; });
        world.start.position = at(1, 18);
        world.transforms.at(world.table<Exit>().begin()->id).position = chest;
        world.indexes.clear();
        indexMazes(world);
        for (Seat seat = 0; const Vec position : players) {
            expedition::mode().join(world, seat);
            place(seat++) = position;
        }
        run(countdownTicks + PositionHistory::longestLag);
    }

    void run(Tick ticks) {
        for (; ticks > 0; --ticks) {
            events = expedition::mode().step(world, inputs);
        }
    }

    /// False if the time ran out.
    bool runUntil(const std::function<bool()>& done, Tick limit = secondsToTicks(20)) {
        for (; limit > 0 && !done(); --limit) {
            run(1);
        }
        return done();
    }

    void order(Verb verb, int slot = 0, Seat seat = 0) {
        inputs[seat].hands.order = {verb, static_cast<std::uint8_t>(slot)};
        run(6);
        inputs[seat].hands.order = {};
        run(1);
    }

    void fireAt(Vec target, Tick lag = 1, Seat seat = 0) {
        runUntil([&] { return world.tick + 1 >= fighter(seat).readyAt; });
        inputs[seat].hands = {true, static_cast<std::uint8_t>(angleOf(target - place(seat))), Hands::lagOf(lag)};
        run(1);
        inputs[seat].hands = {};
    }

    void give(ThingKind item, int count = 1) {
        for (; count > 0; --count) {
            expedition::spawnItem(world, item, place(0));
        }
        run(1);
    }

    EntityId add(ThingKind kind, Vec position, int pack = 0) { return spawnEnemy(world, kind, position, pack); }
    Enemy& enemy(EntityId id) { return world.table<Enemy>().at(id); }
    Fighter& fighter(Seat seat = 0) { return world.table<Fighter>().at(seat); }
    Vec& place(EntityId id) { return world.transforms.at(id).position; }

    View view(Seat seat = 0) const {
        Visibility vision;
        vision.update(world);
        return mazerace::viewOf(vision, world, seat);
    }

    Vec chest = at(28, 18);
    World world;
    Inputs inputs;
    Events events;
};

} // namespace mazerace::test
