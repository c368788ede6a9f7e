// A match of any mode with nothing but its rules, past its countdown, in which a test sets the inputs and the places.
#pragma once

#include "common/sim/mode/Mode.hpp"
#include "common/sim/view/Visibility.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/Seeds.hpp"

#include <functional>

namespace mazerace::test {

/// Every one of a kind, in the order of their ids.
inline std::vector<Thing> thingsOf(const World& world, ThingKind kind) {
    std::vector<Thing> things;
    for (const Prop& prop : propsOf(world)) {
        if (prop.thing.kind == kind) {
            things.push_back(prop.thing);
        }
    }
    return things;
}

struct TestMatch {
    TestMatch(const MatchOptions& options, int players) : mode(findMode(options.mode)), world(mode->create(options)) {
        for (Seat seat = 0; seat < players; ++seat) {
            mode->join(world, seat);
        }
        run(countdownTicks);
    }

    void run(Tick ticks) {
        for (; ticks > 0; --ticks) {
            const Events fresh = mode->step(world, inputs);
            events.insert(events.end(), fresh.begin(), fresh.end());
        }
    }

    /// False if the time ran out.
    bool runUntil(const std::function<bool()>& done, Tick limit = secondsToTicks(20)) {
        for (; limit > 0 && !done(); --limit) {
            run(1);
        }
        return done();
    }

    Vec placeOf(ThingKind kind, std::size_t index = 0) const { return thingsOf(world, kind).at(index).position; }
    Vec& place(EntityId id) { return world.transforms.at(id).position; }
    Score& score(Seat seat = 0) { return world.scores.at(seat); }

    View view(Seat seat = 0) const {
        Visibility vision;
        vision.update(world);
        return mazerace::viewOf(vision, world, seat);
    }

    const Mode* mode;
    World world;
    Inputs inputs;
    Events events; ///< All so far.
};

} // namespace mazerace::test
