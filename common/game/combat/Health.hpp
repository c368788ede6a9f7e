// A player who has no health left falls, and lies stunned. Halfway through that they are moved to their checkpoint, so
// that a client has heard where it is before it can move again. Then they are shielded for a moment.
#pragma once

#include "common/game/Systems.hpp"

namespace mazerace {

inline bool shieldedAt(const Walker& walker, const Tuning& tuning, Tick tick) {
    return !stunnedAt(walker, tuning, tick) && stunnedAt(walker, tuning, tick - tuning.graceTicks);
}

/// Does nothing to one who is down or shielded.
void hurt(World& world, Seat seat, int damage, Events& events);

void fell(World& world, Seat seat, Events& events);

/// Turns each Struck among the events into harm.
void takeBoltHits(World& world, Events& events);

void restartFallen(World& world);

} // namespace mazerace
