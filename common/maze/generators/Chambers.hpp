// Chambers joined by corridors two tiles wide, with room to fight in. Which chambers are joined is a backtracker's
// maze.
#pragma once

#include "common/maze/generators/Generators.hpp"

namespace mazerace {

struct Chambers {
    PixelMask mask;
    Tile start;    ///< The middle of a small chamber in a corner.
    Tile farthest; ///< The middle of the chamber that is most doors from it, which is as large as any can be.
};

/// About 2N+1 tiles a side for N cells, and at least two chambers each way. `natural` ones are caves, not halls.
Chambers generateChambers(const GeneratorOptions& options, bool natural, Random& random);

} // namespace mazerace
