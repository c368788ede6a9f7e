#pragma once

#include "common/maze/generators/Generators.hpp"

namespace mazerace {

/// Winding corridors and chambers, dug a tile at a time on no lattice, and then smoothed into rock.
GeneratedMaze generateCavern(const GeneratorOptions& options, Random& random);

} // namespace mazerace
