// Every number of the race, in one place. docs/players/race.md explains them.
#pragma once

#include "common/base/Geometry.hpp"
#include "common/maze/movement/CollisionDisc.hpp"
#include "common/sim/ObjectPlacer.hpp"
#include "common/sim/Stage.hpp"
#include "common/sim/mode/MatchOptions.hpp"
#include "common/sim/mode/Tuning.hpp"

namespace mazerace::race {

constexpr int rulesVersion = 2;
constexpr int movementVersion = 2;

constexpr BasicTuning tuning{
    .speed = 5 * tileUnits / ticksPerSecond,
    .bodyRadiusPixels = mapBodyRadiusPixels,
    .torchRadius = 5 * tileUnits,
    .glintRadius = 8 * tileUnits,
    .pickupRadius = 10 * pixelUnits,
    .padRadius = 7 * pixelUnits,
    .chargeTicks = 24,
    .tripTicks = 30,
    .stunTicks = 60,
    .graceTicks = 40,
    .spikePeriodTicks = 150,
    .spikeRaisedTicks = 45,
    .intermissionTicks = secondsToTicks(12),
};

constexpr CollisionDisc body(tuning.bodyRadiusPixels);

struct FloorRules {
    int cells = 0;
    int quota = 0;
    int seconds = 0;
    int spikes = 0; ///< In each maze.
};

constexpr std::array<FloorRules, 5> firstFloors{{
    {.cells = 9, .quota = 4, .seconds = 60, .spikes = 0},
    {.cells = 11, .quota = 5, .seconds = 80, .spikes = 0},
    {.cells = 13, .quota = 6, .seconds = 100, .spikes = 6},
    {.cells = 15, .quota = 6, .seconds = 120, .spikes = 10},
    {.cells = 17, .quota = 7, .seconds = 150, .spikes = 15},
}};

/// What each floor after those adds to the one before, and where it stops.
constexpr FloorRules deeperStep{.cells = 2, .quota = 1, .seconds = -5, .spikes = 5};
constexpr FloorRules deepest{.cells = 61, .quota = 8, .seconds = 30, .spikes = 150};

constexpr int mazesPerFloor = 3;
constexpr int themes = 5; ///< The floors go round the first of them.

/// The generator of each maze, a row for each floor. Deeper floors go round the rows from `firstCycledFloor` on.
constexpr std::array<std::array<std::string_view, mazesPerFloor>, 5> floorGenerators{{
    {"backtracker", "backtracker", "backtracker"},
    {"backtracker", "backtracker", "backtracker"},
    {"cavern", "arcade", "spelunker"},
    {"spelunker", "cavern", "backtracker"},
    {"backtracker", "spelunker", "cavern"},
}};
constexpr int firstCycledFloor = 3;

constexpr int loopsPerMille = 500;
constexpr int fewestCoins = 8;
constexpr int mostCoins = 12;
constexpr int mostTeleporters = 2;
static_assert(deepest.quota <= fewestCoins, "any one maze must hold enough coins");

/// The nearer exits of the other mazes are what makes a teleporter worth a thought.
constexpr ExitDistance firstExit{80, 100};
constexpr ExitDistance laterExits{25, 55};

/// How a floor is fitted to a map.
struct MapRules {
    int longestDetourSteps = 24; ///< A coin from the seed is no further than this off the way to the exit.
    int tilesPerCoin = 60;
    int fewestTilesPerCoin = 6;
    int routeStepsPerCell = 5; ///< Sizes the mazes behind its teleporters.
    int mostCells = 31;
    int leastSeconds = 60;
    int baseSeconds = 30;
    int tilesPerSecond =
        5; ///< Each tile that can be reached counts once, and those on the way to the exit three times.
};

constexpr MapRules mapRules;

constexpr Tick chaseTicks = secondsToTicks(20); ///< After the first finish.

constexpr std::array<int, 7> placePoints{10, 7, 5, 4, 3, 2, 1};
constexpr int mostBonusPoints = 2;
constexpr int quotaPoints = 1;
constexpr int lastFloorFactor = 2;

/// What this floor's points are multiplied by.
inline int pointsFactor(const Stage& stage) {
    return stage.isLastFloor() && stage.floorCount > 1 ? lastFloorFactor : 1;
}

/// The table's row for a floor, from 1, with the host's options applied.
FloorRules floorRules(const MatchOptions& options, int floor);

} // namespace mazerace::race
