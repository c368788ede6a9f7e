// A floor of a replay with the lights on: all of its mazes, everyone's route, and a legend.
#pragma once

#include "common/replay/Replay.hpp"

namespace mazerace::pictures {

/// No side of a picture is longer, whatever the replay holds.
constexpr int maxPictureDots = 3400;

/// How one racer's floor went.
struct Run {
    Seat seat = 0;
    protocol::Racer who;
    std::optional<Tick> finishTicks;
    int place = 0; ///< Among the finishers.
    int coins = 0;
    bool left = false;
};

/// Those who were on the floor, best first. It needs no results, so a floor that was cut short has them too.
std::vector<Run> runsOf(const replay::FloorTimeline& timeline);

/// "1:02.35", "3 coins" or "left".
std::string outcomeOf(const Run& run);

/// "1:02.35".
std::string clockOf(Tick ticks);

/// A PNG file. The timeline must be one of the replay's.
Result<std::string> routePicture(const replay::Replay& replay, const replay::FloorTimeline& timeline);

} // namespace mazerace::pictures
