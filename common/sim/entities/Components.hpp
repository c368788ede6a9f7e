// What every racer has, in every mode.
#pragma once

#include "common/sim/entities/Thing.hpp"

namespace mazerace {

struct Transform {
    static constexpr Declaration declaration{.name = "transforms"};
    /// In the middle of a predicted trip whose end the server has not told yet.
    static constexpr int nowhere = -1;

    int maze = 0;
    Vec position;

    void fields(FieldVisitor& visit) {
        visit({"maze", {0, maxMazesPerFloor - 1}, 1}, maze);
        visit({"position", bounds::position, 2}, position);
    }
    friend bool operator==(const Transform&, const Transform&) = default;
};

/// What can keep a racer from moving or seeing. One who has left the match has none.
struct Walker {
    static constexpr Declaration declaration{.name = "walkers", .scope = Declaration::Scope::Racer};

    std::optional<Tick> stunnedAt;
    std::optional<Tick> departedAt;
    Tick charge = 0;                ///< Ticks spent standing on a teleporter.
    std::optional<int> torchRadius; ///< While it is shorter than the tuning's.

    void fields(FieldVisitor& visit) {
        visit({"stunned_at", bounds::tick, 1}, stunnedAt);
        visit({"departed_at", bounds::tick, 2}, departedAt);
        visit({"charge", bounds::tick, 3}, charge);
        visit({.name = "torch_radius", .bounds = bounds::radius, .number = 4, .hashedLast = true}, torchRadius);
    }
    friend bool operator==(const Walker&, const Walker&) = default;
};

/// How a racer is doing. Every racer may know this of every other.
struct Score {
    static constexpr Declaration declaration{.name = "scores", .scope = Declaration::Scope::Racer};

    int coins = 0;
    int teleports = 0;
    std::optional<Tick> finishedAt;
    int points = 0;
    bool away = false;        ///< Gone or idle. Nobody waits for this racer.
    std::optional<int> lives; ///< Empty for no limit.

    bool isOut() const { return lives == 0; }
    /// With nothing more to do on this floor.
    bool isDone() const { return finishedAt || isOut(); }

    void fields(FieldVisitor& visit) {
        visit({"coins", bounds::count, 2}, coins);
        visit({"teleports", bounds::count, 3}, teleports);
        visit({"finished_at", bounds::tick, 4}, finishedAt);
        visit({"points", bounds::count, 5}, points);
        visit({"away", bounds::flag, 6}, away);
        visit({.name = "lives", .bounds = bounds::count, .number = 7, .hashedLast = true}, lives);
    }
    friend bool operator==(const Score&, const Score&) = default;
};

/// A racer's account of the match so far, which only the referee needs.
struct MatchTotals {
    static constexpr Declaration declaration{.name = "tallies", .scope = Declaration::Scope::Racer};

    bool left = false;
    Tick idleTicks = 0;
    int floorsFinished = 0;
    int floorPlace = 0; ///< On the last floor that ended.
    int floorPoints = 0;
    int placeSum = 0;

    void fields(FieldVisitor& visit) {
        visit({"left", bounds::flag}, left);
        visit({"idle_ticks", bounds::tick}, idleTicks);
        visit({"floors_finished", bounds::count}, floorsFinished);
        visit({"floor_place", bounds::count}, floorPlace);
        visit({"floor_points", bounds::count}, floorPoints);
        visit({"place_sum", bounds::count}, placeSum);
    }
};

} // namespace mazerace
