#pragma once

#include "common/modes/race/FloorPlan.hpp"

namespace mazerace::race {

/// The options' map, with coins if it has none, and a quota and a time limit that fit it. If it has a teleporter,
/// generated mazes follow.
FloorPlan planMapFloor(const MatchOptions& options, int floor);

} // namespace mazerace::race
