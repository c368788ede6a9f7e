// Every number of the race's items, in one place. docs/players/race.md explains them.
#pragma once

#include "common/sim/mode/Tuning.hpp"

#include <array>
#include <string_view>

namespace mazerace::items {

/// These travel on the wire.
enum class Kind { None, Flare, Gate, Snuffer, Boots, Rolling };

constexpr Kind lastOf(Kind /*kind*/) {
    return Kind::Rolling;
}

constexpr std::string_view nameOf(Kind kind) {
    constexpr std::array names{"", "flare", "gate", "snuffer", "boots", "rolling"};
    return names.at(static_cast<std::size_t>(kind));
}

constexpr Tick darkCoinTicks = 150;
constexpr int gemPoints = 2;

/// What one racer does cannot touch another for this long, so that the other's prediction has heard of it in time.
constexpr Tick warningTicks = 30;
constexpr Tick rollTicks = 36; ///< From opening a chest until its item can be used.

constexpr int flareRadius = 9 * tileUnits;
constexpr Tick flareTicks = 90;

constexpr Tick gateTicks = 180; ///< After its warning.
constexpr int longestGatePixels = 5 * tilePixels;
constexpr int pocketTiles = 12; ///< A gate that would shut someone into no more than this lets them out.

constexpr int snufferRadius = 6 * tileUnits;
constexpr Tick snufferWarningTicks = 45;
constexpr Tick snuffedTicks = 240;

constexpr int dashPercent = 180;
constexpr Tick dashTicks = 120;

constexpr Tick wispDelayTicks = 60; ///< After the finish.
constexpr int wispSpeed = tilesASecond(8);
constexpr int wispRadius = 5 * tileUnits;

/// The chances of a flare, a gate, a snuffer and boots, in percent.
using Odds = std::array<int, 4>;
constexpr std::array<Odds, 3> oddsFromFrontToBack{{{25, 35, 20, 20}, {20, 20, 15, 45}, {10, 5, 15, 70}}};
constexpr Odds oddsInChase{20, 0, 0, 80};
constexpr Odds oddsAlone{50, 0, 0, 50};

constexpr int longestGemDetourSteps = 40; ///< There and back. In a small maze, its width.
constexpr int tilesAcrossPerChest = 3;
constexpr int mostChests = 24;

} // namespace mazerace::items
