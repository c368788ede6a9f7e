// Turns a plan of tiles into smooth rock that still plays like the plan:
//
//   - the line between the centres of two neighbouring floor tiles has 6 open pixels on each side
//   - the line between those of two neighbouring wall tiles has 4 solid ones
//   - every open pixel is joined to a floor tile's centre, and every solid one to a wall tile's
#pragma once

#include "common/maze/generators/CornerShapes.hpp"

namespace mazerace {

/// The plan must have a wall all round, and no floors that touch only at a corner.
PixelMask rockMask(const GroundPlan& plan, int roughnessPerMille, Random& random);

} // namespace mazerace
