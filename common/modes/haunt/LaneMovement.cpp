#include "common/modes/haunt/LaneMovement.hpp"

#include "common/modes/haunt/HauntRules.hpp"
#include "common/sim/TieBreaking.hpp"
#include "common/sim/Walking.hpp"

#include <cstdlib>

namespace mazerace::haunt {
namespace {

constexpr int leastTilt = Input::fullTilt / 3;

/// Of a diagonal, the part that would be a turn. A stick must lean well that way, or its wobble would be taken for one.
std::optional<Side> sidePressed(Input input, Side heading) {
    const bool sideways = stepOf(heading).x != 0;
    const int along = std::abs(sideways ? input.x : input.y);
    const int across = std::abs(sideways ? input.y : input.x);
    if (std::max(along, across) < leastTilt) {
        return std::nullopt;
    }
    if ((across * 10 >= along * 7) == sideways) {
        return input.y > 0 ? Side::Down : Side::Up;
    }
    return input.x > 0 ? Side::Right : Side::Left;
}

void steer(Rover& rover, Input input) {
    const std::optional<Side> pressed = sidePressed(input, rover.heading);
    const bool ahead = dot({input.x, input.y}, {stepOf(rover.heading).x, stepOf(rover.heading).y}) >= leastTilt;
    // A key that was held all along must not undo a turn that was tapped meanwhile.
    if (pressed == rover.heading && (!rover.pressedAhead || !rover.moving)) {
        rover.turn.reset();
    } else if (pressed && pressed != rover.heading) {
        rover.turn = pressed;
    }
    rover.pressedAhead = ahead;
    rover.moving = rover.moving || pressed;
}

void moveOn(const Lanes& lanes, Rover& rover, Vec& place, int speed) {
    const int past = pastCentre(place, rover.heading);
    if (rover.turn == opposite(rover.heading) && past != 0) {
        rover.heading = opposite(rover.heading);
        rover.turn.reset();
    } else if (rover.turn && past > 0 && past <= lateTurn && lanes.leads(tileOf(place), *rover.turn)) {
        place = centreOf(tileOf(place));
    }
    rover.moving = lanes.follow(place, rover.heading, speed, [&](Tile tile) {
        if (rover.turn && lanes.leads(tile, *rover.turn)) {
            return std::exchange(rover.turn, std::nullopt);
        }
        // A way back that is walled off is not kept for later.
        rover.turn = rover.turn != opposite(rover.heading) ? rover.turn : std::nullopt;
        return lanes.leads(tile, rover.heading) ? std::optional(rover.heading) : std::nullopt;
    });
}

} // namespace

void rove(World& world, const Inputs& inputs) {
    for (const auto& [seat, walker] : world.walkers) {
        Rover* rover = world.table<Rover>().find(seat);
        if (rover == nullptr || stunnedAt(walker, world.tuning, world.tick)) {
            continue;
        }
        steer(*rover, inputs[seat]); // In the countdown too, so that a key pressed early counts.
        if (rover->moving && world.stage.racingAt(world.tick) && inMaze(world, seat)) {
            Transform& place = world.transforms.at(seat);
            moveOn(Lanes(world.mask(place.maze), world.tuning.bodyRadiusPixels), *rover, place.position,
                   world.tuning.speed);
        }
    }
}

void addPoints(Score& score, int points) {
    score.points = std::min(score.points + points, mostPoints);
}

void eatDots(World& world, Events& events) {
    const std::vector<Claimant> players = freeRacersOf(world);
    Table<Transform>::Cursor places(world.transforms);
    std::vector<Claimant> touching;
    despawnIf<MazeDot>(world, [&](EntityId id, MazeDot dot) {
        const Vec place = places.find(id)->position;
        touching.clear();
        std::ranges::copy_if(players, std::back_inserter(touching), [&](const Claimant& player) {
            return within(player.position, place, world.tuning.pickupRadius);
        });
        if (touching.empty()) {
            return false;
        }
        const Seat seat = settleClaim(world, id, place, touching);
        Score& score = world.scores.at(seat);
        ++score.coins;
        addPoints(score, dot.orb ? orbPoints : dotPoints);
        auto& state = world.stage.shared.edit<HauntState>();
        events.push_back({event::coinTaken, seat, 0, id});
        if (dot.orb) {
            state.frightEndsAt = world.tick + FrightLength::of(world.stage);
            events.push_back({.kind = event::orbEaten, .seat = seat, .place = Transform{0, place}});
        }
        if (std::exchange(state.dotsLeft, std::max(state.dotsLeft - 1, 0)) == 1) {
            events.push_back({event::mazeCleared});
        }
        return true;
    });
}

} // namespace mazerace::haunt
