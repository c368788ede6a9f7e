// What happens where a player and a ghost meet.
//
// A player sees the ghosts in the past, so each is judged against the ghosts as they were on that player's screen, like
// a shot. The lag that an input claims is followed only slowly, or a client could jump a ghost past itself.
#pragma once

#include "common/modes/haunt/Components.hpp"
#include "common/sim/World.hpp"

namespace mazerace::haunt {

/// Call after the ghosts have moved, and their places have been remembered.
void meetGhosts(World& world, const Inputs& inputs, Events& events);

/// One who was caught and has a life left is back at the start. If nobody else was on their feet, so are the ghosts.
void restartCaught(World& world, Events& events);

} // namespace mazerace::haunt
