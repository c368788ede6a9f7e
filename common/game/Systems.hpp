// The systems that act on each racer alone. None looks at another racer, so their order cannot matter, and a client
// that runs them on its own small World gets the server's answer.
#pragma once

#include "common/game/World.hpp"

namespace mazerace {

void walk(World& world, const Inputs& inputs);
void collectCoins(World& world, Events& events);
void springSpikes(World& world, Events& events);
void chargeTeleporters(World& world, const Inputs& inputs, Events& events);
void leaveByExits(World& world, Events& events);

inline bool stunnedAt(const Walker& walker, const Tuning& tuning, Tick tick) {
    return walker.stunnedAt && tick <= *walker.stunnedAt + tuning.stunTicks;
}

inline bool travellingAt(const Walker& walker, const Tuning& tuning, Tick tick) {
    return walker.departedAt && tick <= *walker.departedAt + tuning.tripTicks;
}

/// Ticks since the spikes last rose.
inline Tick spikeCycle(Spikes spikes, const Tuning& tuning, Tick tick) {
    return (tick + spikes.phase) % tuning.spikePeriodTicks;
}

inline bool raisedAt(Spikes spikes, const Tuning& tuning, Tick tick) {
    return spikeCycle(spikes, tuning, tick) < tuning.spikeRaisedTicks;
}

/// Whether the racer is on the floor of a maze: not through the exit or out of lives, and not between two mazes.
bool inMaze(const World& world, Seat seat);

bool inWeb(const World& world, const Transform& racer);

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
