#pragma once

#include "common/base/Time.hpp"

namespace mazerace {

/// The floor being played. Its phase follows from the tick, so a client that runs ahead starts and stops on time.
struct Stage {
    int floor = 0;      ///< From 1.
    int floorCount = 0; ///< 0 when endless.
    int theme = 0;
    int quota = 0;
    Tick startsAt = 0; ///< The last tick of the countdown.
    Tick endsAt = 0;   ///< The last tick of racing.

    bool racingAt(Tick tick) const { return tick > startsAt && tick <= endsAt; }
    bool isLastFloor() const { return floor == floorCount; }

    friend bool operator==(const Stage&, const Stage&) = default;
};

} // namespace mazerace
