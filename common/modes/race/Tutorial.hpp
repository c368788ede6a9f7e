// One small floor, drawn by hand, that leads past each of the race's ideas in turn.
#pragma once

#include "common/modes/race/FloorPlan.hpp"

namespace mazerace::race {

constexpr std::string_view tutorialName = "tutorial";

/// The first maze holds one coin too few, all on the way to its teleporter, which must therefore be tried.
FloorPlan planTutorial(const MatchOptions& options, int floor);

} // namespace mazerace::race
