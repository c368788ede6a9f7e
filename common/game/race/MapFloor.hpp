#pragma once

#include "common/game/race/Layout.hpp"

namespace mazerace::race {

/// A floor of one maze, the options' map: with coins if it has none, and a quota and a time limit that fit it.
FloorPlan planMapFloor(const MatchOptions& options, int floor);

} // namespace mazerace::race
