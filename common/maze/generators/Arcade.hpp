#pragma once

#include "common/maze/generators/Generators.hpp"

namespace mazerace {

/// Mirrored left to right, with a den and side tunnels. It starts with every passage open, and closes them in pairs for
/// as long as each corridor stays on a loop and has a side exit within ten tiles.
GeneratedMaze generateArcade(const GeneratorOptions& options, Random& random);

} // namespace mazerace
