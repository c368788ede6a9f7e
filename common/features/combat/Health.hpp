// A player who has no health left falls, and lies stunned. Halfway through that they are moved to their checkpoint, so
// that a client has heard where it is before it can move again. Then they are shielded for a moment.
#pragma once

#include "common/features/combat/Components.hpp"
#include "common/sim/Walking.hpp"

namespace mazerace {

namespace event {
constexpr EventKind fell = 29; ///< What onlookers are told of a fall. Its racer is told of the stun.
} // namespace event

/// Does nothing to one who is down or shielded.
void hurt(World& world, Seat seat, int damage, Events& events);

void fell(World& world, Seat seat, Events& events);

/// Turns each bolt that struck into harm.
void takeBoltHits(World& world, Events& events);

void restartFallen(World& world, Events& events, const std::function<Transform(Seat)>& checkpointOf);

} // namespace mazerace
