// Who gets something that players share, so that the order of their seats never decides it.
#pragma once

#include "common/sim/World.hpp"

namespace mazerace {

struct Claimant {
    Seat seat = 0;
    Vec position;
};

/// Those who can move and touch things this tick.
std::vector<Claimant> freeRacersOf(World& world);

/// The nearest to the thing, and between equals the seed draws lots. There must be one.
Seat settleClaim(const World& world, EntityId id, Vec place, std::vector<Claimant> claimants);

} // namespace mazerace
