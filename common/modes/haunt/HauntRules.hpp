// Every number of Haunt. docs/players/haunt.md explains them.
#pragma once

#include "common/sim/mode/Tuning.hpp"

namespace mazerace::haunt {

constexpr std::string_view modeName = "haunt";
constexpr int rulesVersion = 1;
constexpr int movementVersion = 1;

constexpr BasicTuning tuning{
    .speed = tilesASecond(5.5),
    .bodyRadiusPixels = 4,
    .torchRadius = 7 * tileUnits,
    .glintRadius = 6 * tileUnits, // For ghosts' eyes and orbs.
    .pickupRadius = 6 * pixelUnits,
    .padRadius = 7 * pixelUnits,
    .stunTicks = 150,  // From being caught until the restart.
    .graceTicks = 150, // After that, no ghost can catch.
    .intermissionTicks = secondsToTicks(6),
    .wraps = true,
};

constexpr int cells = 11;
constexpr int fewestCells = 7;
constexpr int mostCells = 19;                    ///< A larger maze has more dots than a snapshot may list.
constexpr int seconds = 240;                     ///< For the usual size. A larger maze has more, by its area.
constexpr Tick followTicks = secondsToTicks(12); ///< After the first is through a portal.
constexpr std::array<int, 10> themes{9, 2, 4, 3, 1, 6, 8, 0, 5, 7};

constexpr int lives = 3;
constexpr int lateTurn = 4 * pixelUnits; ///< A turn that is pressed this far past its opening is still taken.
constexpr int catchRadius = 9 * pixelUnits;

constexpr int dotPoints = 10;
constexpr int orbPoints = 50;
constexpr int firstGhostPoints = 200; ///< Each further one on the same orb is worth twice as much.
constexpr int portalPoints = 200;
constexpr int firstPortalPoints = 500;
constexpr int mostPoints = 999'999;

constexpr int ghostSpeed(int floor) {
    return std::min(tilesASecond(4.6) + (floor - 1) * tilesASecond(0.2), tilesASecond(7.5));
}
constexpr int frightenedPercent = 60; ///< Of that speed, like the next.
constexpr int tunnelPercent = 55;
constexpr int tunnelTiles = 2; ///< From each edge.
constexpr int eatenSpeed = tilesASecond(11);
constexpr int denSpeed = tilesASecond(3);

constexpr Tick frightTicks(int floor) {
    return std::max(secondsToTicks(7) - (floor - 1) * 36, 90);
}

/// They scatter and then chase, over and over.
constexpr Tick scatterTicks(int floor) {
    return std::max(secondsToTicks(6) - (floor - 1) * 20, secondsToTicks(3));
}
constexpr Tick chaseTicks = secondsToTicks(20);

constexpr Tick releaseGapTicks = secondsToTicks(3); ///< Between one ghost leaving the den and the next.
constexpr Tick restTicks = secondsToTicks(2);       ///< In the den, after being eaten.
constexpr int ambushTiles = 4;
constexpr int drifterShyTiles = 7;

} // namespace mazerace::haunt
