// The mazes of a race floor, from its seed.
#pragma once

#include "common/features/items/ItemRules.hpp"
#include "common/modes/race/RaceRules.hpp"
#include "common/sim/MazeLayout.hpp"

namespace mazerace::race {

/// A generated maze. Floors count from 1 and mazes from 0. Proves that a racer can reach everything, and throws if not.
MazeLayout buildLayout(const MatchOptions& options, int floor, int maze);

struct FloorPlan {
    FloorRules rules;
    int floorCount = 0;
    std::vector<MazeLayout> mazes;
    std::vector<items::Kind> inChests; ///< For the first of them, in order. The rest are left to chance.
};

FloorPlan planFloor(const MatchOptions& options, int floor);
/// The options' map, with coins if it has none, and a quota and a time limit that fit it. If it has a teleporter,
/// generated mazes follow.
FloorPlan planMapFloor(const MatchOptions& options, int floor);

/// The generator that buildLayout uses.
std::string generatorOf(const MatchOptions& options, int floor, int maze);

} // namespace mazerace::race
