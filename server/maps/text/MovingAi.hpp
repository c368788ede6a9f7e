// The grid maps of the Moving AI Lab's pathfinding benchmarks.
#pragma once

#include "server/maps/MapDraft.hpp"
#include "server/maps/text/TextLines.hpp"

namespace mazerace::maps::text {

bool hasMovingAiHeader(const std::vector<TextLine>& lines);
Result<Draft> readMovingAi(const std::vector<TextLine>& lines);

} // namespace mazerace::maps::text
