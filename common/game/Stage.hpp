#pragma once

#include "common/base/Time.hpp"

namespace mazerace {

constexpr Tick countdownTicks = secondsToTicks(3);
constexpr Tick idleTicks =
    secondsToTicks(65); ///< Then nobody waits for a player. Longer than a lost one has to rejoin.

/// A boss that keeps the exit shut for as long as it has health. Everyone may know this much of it.
struct Guardian {
    int wakesAfter = 0; ///< How many more crystals must be taken.
    int healthPerMille = 0;

    bool lives() const { return healthPerMille > 0; }
    bool awake() const { return lives() && wakesAfter == 0; }

    friend bool operator==(const Guardian&, const Guardian&) = default;
};

/// The floor being played. Its phase follows from the tick, so a client that runs ahead starts and stops on time.
struct Stage {
    int floor = 0;      ///< From 1.
    int floorCount = 0; ///< 0 when endless.
    int theme = 0;
    int quota = 0;
    Tick startsAt = 0; ///< The last tick of the countdown.
    Tick endsAt = 0;   ///< The last tick of racing.
    Guardian guardian;
    int dotsLeft = 0;      ///< With the orbs. The exits are shut unless it is 0.
    Tick frightEndsAt = 0; ///< From the last orb.
    Tick frightTicks = 0;  ///< How long an orb lasts on this floor.

    bool racingAt(Tick tick) const { return tick > startsAt && tick <= endsAt; }
    bool isLastFloor() const { return floor == floorCount; }
    bool exitOpenWith(int coins) const { return coins >= quota && !guardian.lives() && dotsLeft == 0; }

    friend bool operator==(const Stage&, const Stage&) = default;
};

} // namespace mazerace
