// Turns a plan of wide tunnels into a mask to fly through: each inner corner is banked with a curve or a slope, and
// the ends of walls are round. The middle of every tunnel stays clear.
#pragma once

#include "common/maze/generators/CornerShapes.hpp"

namespace mazerace {

/// The tunnels must be three tiles wide, and the walls between them one.
PixelMask bankedMask(const GroundPlan& plan, Random& random);

} // namespace mazerace
