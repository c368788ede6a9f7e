// The systems that act on each ship alone. Like those of Walking.hpp, all of them are predicted.
#pragma once

#include "common/features/flight/Ship.hpp"
#include "common/sim/World.hpp"

namespace mazerace {

/// One tick's thrust and drag. An input is the direction to thrust in, and its length is the throttle.
Vec velocityAfter(Vec velocity, Input input, const Tuning& tuning);

void flyShips(World& world, const Inputs& inputs, Events& events,
              std::vector<Barrier> (*barriersFor)(const World&, Seat));

/// Adds to a ship's speed, as far as its top speed. This one is the server's alone.
void shove(World& world, Seat seat, Vec velocity);

namespace flight {
const Feature& feature();
} // namespace flight

} // namespace mazerace
