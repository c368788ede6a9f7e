// The daily maze: one match for each date in UTC, the same everywhere. docs/players/race.md has its rules.
#pragma once

#include "common/base/Time.hpp"
#include "common/sim/mode/MatchOptions.hpp"

#include <array>

namespace mazerace {

constexpr int dailyFloors = 3;

/// The times for gold, silver and bronze.
using Medals = std::array<Tick, 3>;

/// It also names the feat of that day's best time.
inline std::string dailySeed(const std::string& date) {
    return "daily-" + date;
}

inline MatchOptions dailyOptions(const std::string& date) {
    return {.seed = dailySeed(date), .floors = dailyFloors, .items = false, .daily = true};
}

} // namespace mazerace
