// One small floor, drawn by hand, that leads past each of the race's ideas in turn.
#pragma once

#include "common/bots/Brain.hpp"
#include "common/modes/race/RaceLevel.hpp"

namespace mazerace::race {

constexpr std::string_view tutorialName = "tutorial";

/// The tutorial's one kind of bot, which keeps to a script.
std::unique_ptr<bots::Brain> makeGuide(const bots::SkillProfile& profile, const Random& random);

/// The first maze holds one coin too few, all on the way to its teleporter, which must therefore be tried.
FloorPlan planTutorial(const MatchOptions& options, int floor);

} // namespace mazerace::race
