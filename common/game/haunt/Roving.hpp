// The systems of Haunt that a client predicts.
#pragma once

#include "common/game/World.hpp"

namespace mazerace::haunt {

void rove(World& world, const Inputs& inputs);

/// A dot goes to the nearest player who touches it, and between equals by lot. A client knows only of itself, so it
/// may show a dot as its own that the server gives to another.
void eatDots(World& world, Events& events);

void addPoints(Score& score, int points);

/// The nearest dot, or with none left the nearest portal, as the crow flies. For the server's world.
Vec nearestGoal(const World& world, Vec from);

} // namespace mazerace::haunt
