// Where a gate goes, and whom it stops. It only keeps a body from stepping into it, so it can crush nobody.
#pragma once

#include "common/features/items/Components.hpp"

namespace mazerace::items {

/// Whether a body there overlaps the gate that stands at `centre`.
bool overlaps(const Thrown& gate, Vec centre, Vec body);

/// Whether it would keep out that racer, coming from there, once it is shut.
bool bars(const Thrown& gate, Vec centre, Seat seat, Vec from);

/// Across the narrowest place just behind a racer who is going that way.
void raiseGate(World& world, Seat seat, Input heading);

/// As slide(), but the gates that are shut count as walls.
Vec slideAmongGates(const World& world, Seat seat, Vec velocity, Events& events);

} // namespace mazerace::items
