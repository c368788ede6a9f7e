#pragma once

#include "common/maze/Generators.hpp"

namespace mazerace {

/// Depth-first carving inside a pyramid of N rows, whose base has 2N-1 cells: as many in all as a square of N.
/// Walls are one tile thick, however wide the tunnels are.
GeneratedMaze generateSpelunker(const GeneratorOptions& options, Random& random);

} // namespace mazerace
