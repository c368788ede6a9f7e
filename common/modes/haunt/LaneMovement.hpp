// The systems of Haunt that a client predicts.
#pragma once

#include "common/modes/haunt/Components.hpp"
#include "common/sim/World.hpp"

namespace mazerace::haunt {

void rove(World& world, const Inputs& inputs);

/// A dot goes to the nearest player who touches it, and between equals by lot. A client knows only of itself, so it
/// may show a dot as its own that the server gives to another.
void eatDots(World& world, Events& events);

void addPoints(Score& score, int points);

} // namespace mazerace::haunt
