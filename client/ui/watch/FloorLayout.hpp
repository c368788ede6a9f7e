// Where a floor's mazes go, so that together they fill as much of the room as they can. All is in the window's pixels.
#pragma once

#include "client/ui/RevealLayout.hpp"

namespace mazerace::client {

/// In rows of equal cells or, where that would leave much more bare, with the first large and the others beside it.
std::vector<Placement> arrangeFloor(std::span<const Float2> mazeSizes, Float2 room, float gap);

} // namespace mazerace::client
