// Moves a body through the mask for one tick. The server and the client's prediction both call this.
//
// The body crosses one pixel boundary at a time, and only into a pixel where it fits, so it can neither end in a wall
// nor pass through one at any speed. It never travels further than its velocity is long. Within that it is helped:
// it keeps its pace along a wall, and steps round corners and up slopes instead of stopping at them.
#pragma once

#include "common/maze/movement/CollisionDisc.hpp"

namespace mazerace {

/// The body must fit at `from`.
Vec slide(const PixelMask& mask, const CollisionDisc& body, Vec from, Vec velocity);

} // namespace mazerace
