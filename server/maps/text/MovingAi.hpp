// The grid maps of the Moving AI Lab's pathfinding benchmarks.
#pragma once

#include "server/maps/Draft.hpp"
#include "server/maps/text/Lines.hpp"

namespace mazerace::maps::text {

bool hasMovingAiHeader(const std::vector<Line>& lines);
Result<Draft> readMovingAi(const std::vector<Line>& lines);

} // namespace mazerace::maps::text
