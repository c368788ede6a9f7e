#pragma once

#include "common/maze/generators/DepthFirstCarving.hpp"
#include "common/maze/generators/Generators.hpp"

namespace mazerace {

/// Depth-first carving inside a pyramid of N rows, whose base has 2N-1 cells: as many in all as a square of N.
/// Walls are one tile thick, however wide the tunnels are.
GeneratedMaze generateSpelunker(const GeneratorOptions& options, Random& random);

/// Its steps, for a maze that is built on it. The carving draws from `random`.
Tile apexOf(const GeneratorOptions& options);
Carving spelunkerCarving(const GeneratorOptions& options, Random& random);

/// Each row and column of cells becomes `width` of them.
GroundPlan widened(const GroundPlan& plan, int width);

} // namespace mazerace
