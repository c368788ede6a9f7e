#pragma once

#include "common/sim/entities/ComponentValues.hpp"

namespace mazerace {

constexpr Tick countdownTicks = secondsToTicks(3);
constexpr Tick idleTicks =
    secondsToTicks(65); ///< Then nobody waits for a player. Longer than a lost one has to rejoin.

/// The floor being played. Its phase follows from the tick, so a client that runs ahead starts and stops on time.
struct Stage {
    int floor = 0;      ///< From 1.
    int floorCount = 0; ///< 0 when endless.
    int theme = 0;
    int quota = 0;
    Tick startsAt = 0;             ///< The last tick of the countdown.
    Tick endsAt = 0;               ///< The last tick of racing.
    std::optional<Tick> hurriedTo; ///< The last tick of an intermission that has been cut short.
    ComponentValues shared;        ///< What the mode lets everyone know of the floor.

    bool racingAt(Tick tick) const { return tick > startsAt && tick <= endsAt; }
    Tick intermissionEnd(Tick usualTicks) const { return hurriedTo.value_or(endsAt + usualTicks); }
    bool isLastFloor() const { return floor == floorCount; }
    bool exitsLocked() const {
        return std::ranges::any_of(shared,
                                   [](const ComponentValues::Entry& entry) { return entry.second->locksExits(); });
    }
    bool exitOpenWith(int coins) const { return coins >= quota && !exitsLocked(); }

    void fields(FieldVisitor& visit) {
        visit({"floor", {1, bounds::count.high}, 1}, floor);
        visit({"floor_count", bounds::count, 2}, floorCount);
        visit({"theme", bounds::count, 3}, theme);
        visit({"quota", {0, 1024}, 4}, quota);
        visit({"starts_at", bounds::tick, 5}, startsAt);
        visit({"ends_at", bounds::tick, 6}, endsAt);
        visit({.name = "hurried_to", .bounds = bounds::tick, .number = 12, .hashedLast = true}, hurriedTo);
    }

    friend bool operator==(const Stage&, const Stage&) = default;
};

} // namespace mazerace
