// Who can move, and how they do on foot. It looks at each racer alone, so a client that runs it on its own small World
// gets the server's answer.
#pragma once

#include "common/sim/World.hpp"

namespace mazerace {

/// At the tuning's speed, unless the ground has another.
void walk(World& world, const Inputs& inputs, int (*speedAt)(const World&, const Transform&) = nullptr);

inline bool stunnedAt(const Walker& walker, const Tuning& tuning, Tick tick) {
    return walker.stunnedAt && tick <= *walker.stunnedAt + tuning.stunTicks;
}

/// For a moment after a stun, nothing can stun again.
inline bool shieldedAt(const Walker& walker, const Tuning& tuning, Tick tick) {
    return !stunnedAt(walker, tuning, tick) && stunnedAt(walker, tuning, tick - tuning.graceTicks);
}

inline bool travellingAt(const Walker& walker, const Tuning& tuning, Tick tick) {
    return walker.departedAt && tick <= *walker.departedAt + tuning.tripTicks;
}

/// Whether the racer is on the floor of a maze: not through the exit or out of lives, and not between two mazes.
inline bool inMaze(const World& world, Seat seat) {
    return world.transforms.at(seat).maze != Transform::nowhere && !world.scores.at(seat).isDone() &&
           !travellingAt(world.walkers.at(seat), world.tuning, world.tick);
}

/// Whether a body there is in a maze, and clear of its walls.
bool canStand(const World& world, const Transform& place);

/// Calls `act(seat, walker)` for each racer who can move and touch things this tick.
template <typename Act>
void forEachFreeRacer(World& world, const Act& act) {
    if (!world.stage.racingAt(world.tick)) {
        return;
    }
    for (auto& [seat, walker] : world.walkers) {
        if (inMaze(world, seat) && !stunnedAt(walker, world.tuning, world.tick)) {
            act(seat, walker);
        }
    }
}

} // namespace mazerace
