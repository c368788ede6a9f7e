#pragma once

#include "common/maze/generators/Generators.hpp"

namespace mazerace {

/// Depth-first carving, two tiles a step; then some dead ends are opened into loops, and the corners are worn.
GeneratedMaze generateBacktracker(const GeneratorOptions& options, Random& random);

} // namespace mazerace
