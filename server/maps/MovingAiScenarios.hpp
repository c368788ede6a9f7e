// Moving AI's scenario files: journeys on one map, for checking a path search against.
#pragma once

#include "common/base/Geometry.hpp"
#include "common/base/Result.hpp"

#include <vector>

namespace mazerace::maps {

struct PathScenario {
    Tile start;
    Tile goal;
};

/// An error names the line.
Result<std::vector<PathScenario>> readScenarios(const std::string& text, Tile mapSize);

} // namespace mazerace::maps
