// A finisher flies over the walls, and lights the way for those who are still racing.
#pragma once

#include "common/features/items/Components.hpp"

namespace mazerace::items {

void flyWisps(World& world, const Inputs& inputs);

/// The button takes a wisp to the next racer, in whichever maze.
void hopWisps(World& world, const Inputs& inputs, Events& events);

std::vector<Prop> wispsOf(const World& world);

} // namespace mazerace::items
