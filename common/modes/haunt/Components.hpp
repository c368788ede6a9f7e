// The components of Haunt. A ghost here is an enemy, and has nothing to do with the ghost of a replay.
#pragma once

#include "common/maze/movement/Lanes.hpp"
#include "common/sim/Event.hpp"
#include "common/sim/Stage.hpp"
#include "common/sim/entities/Thing.hpp"

namespace mazerace {

namespace kind {
constexpr ThingKind dot = 24;
constexpr ThingKind orb = 25;
constexpr ThingKind ghost = 26;
} // namespace kind

namespace event {
constexpr EventKind orbEaten = 64;
constexpr EventKind ghostEaten = 65; ///< Its amount is the points.
constexpr EventKind mazeCleared = 66;
} // namespace event

struct HauntState {
    static constexpr Declaration declaration{.name = "haunt",
                                             .scope = Declaration::Scope::Floor,
                                             .audience = Declaration::Audience::Everyone,
                                             .predicted = true,
                                             .ownJson = true};

    int dotsLeft = 0;      ///< With the orbs.
    Tick frightEndsAt = 0; ///< From the last orb.

    static HauntState of(const Stage& stage) { return stage.shared.read<HauntState>(); }

    void fields(FieldVisitor& visit) {
        visit({"dots_left", bounds::count, 9}, dotsLeft);
        visit({"fright_ends_at", bounds::tick, 10}, frightEndsAt);
    }
    bool locksExits() const { return dotsLeft > 0; }
    friend bool operator==(const HauntState&, const HauntState&) = default;
};

/// How long an orb lasts on this floor.
struct FrightLength {
    static constexpr Declaration declaration{.name = "fright",
                                             .scope = Declaration::Scope::Floor,
                                             .audience = Declaration::Audience::Everyone,
                                             .hashed = false,
                                             .ownJson = true};

    Tick ticks = 0;

    static Tick of(const Stage& stage) { return stage.shared.read<FrightLength>().ticks; }

    void fields(FieldVisitor& visit) { visit({"fright_ticks", bounds::tick, 11}, ticks); }
    friend bool operator==(const FrightLength&, const FrightLength&) = default;
};

/// A player who keeps to the lanes, and goes on until a wall.
struct Rover {
    static constexpr Declaration declaration{.name = "rovers",
                                             .scope = Declaration::Scope::Racer,
                                             .audience = Declaration::Audience::Owner,
                                             .predicted = true,
                                             .snapshotNumber = 21,
                                             .frameNumber = 32,
                                             .ownJson = true};

    Side heading = Side::Left;
    bool moving = false;
    std::optional<Side> turn;  ///< Pressed early, for the next opening.
    bool pressedAhead = false; ///< On the tick before.

    /// As a snapshot has it.
    constexpr int code() const {
        return static_cast<int>(heading) | (moving ? 4 : 0) | (pressedAhead ? 8 : 0) |
               (turn ? 16 | static_cast<int>(*turn) << 5 : 0);
    }
    static constexpr Rover from(int code) {
        return {static_cast<Side>(code & 3), (code & 4) != 0,
                (code & 16) != 0 ? std::optional(static_cast<Side>(code >> 5 & 3)) : std::nullopt, (code & 8) != 0};
    }

    void fields(FieldVisitor& visit) {
        visit({"heading", {}, 1}, heading);
        visit({"moving", bounds::flag, 2}, moving);
        visit({"turn", {}, 3}, turn);
        visit({"pressed_ahead", bounds::flag, 4}, pressedAhead);
    }
    friend bool operator==(const Rover&, const Rover&) = default;
};

/// What only the referee knows of a player.
struct GhostContact {
    static constexpr Declaration declaration{.name = "contacts", .scope = Declaration::Scope::Racer};

    Tick lag = 0;        ///< How long ago the ghosts were where this player sees them. 0 until an input has said.
    int ghostsEaten = 0; ///< Since the last orb.

    void fields(FieldVisitor& visit) {
        visit({"lag", bounds::tick}, lag);
        visit({"ghosts_eaten", bounds::count}, ghostsEaten);
    }
};

struct MazeDot {
    static constexpr Declaration declaration{.name = "dots"};

    bool orb = false;

    void fields(FieldVisitor& visit) { visit({"orb", bounds::flag}, orb); }
    ThingState asThing(Tick /*tick*/) const { return {orb ? kind::orb : kind::dot}; }
    static MazeDot from(const Thing& thing) { return {thing.kind == kind::orb}; }
};

/// These values travel on the wire.
enum class GhostRole : std::uint8_t { Chaser, Ambusher, Flanker, Drifter };
enum class GhostState : std::uint8_t { InDen, Scatter, Chase, Frightened, Eaten };

constexpr GhostRole lastOf(GhostRole /*any*/) {
    return GhostRole::Drifter;
}

constexpr GhostState lastOf(GhostState /*any*/) {
    return GhostState::Eaten;
}

constexpr std::string_view nameOf(GhostRole role) {
    return std::array<std::string_view, 4>{"chaser", "ambusher", "flanker", "drifter"}.at(
        static_cast<std::size_t>(role));
}

constexpr std::string_view nameOf(GhostState state) {
    return std::array<std::string_view, 5>{"in_den", "scatter", "chase", "frightened", "eaten"}.at(
        static_cast<std::size_t>(state));
}

constexpr bool isDangerous(GhostState state) {
    return state == GhostState::Scatter || state == GhostState::Chase;
}

/// All that shows of a ghost.
struct GhostLook {
    GhostRole role = GhostRole::Chaser;
    GhostState state = GhostState::InDen;
    Side heading = Side::Up;
    Seat eatenBy = 0; ///< While it is eaten, like the next.
    int bonus = 0;    ///< In hundreds of points.

    constexpr int detail() const {
        return static_cast<int>(role) | static_cast<int>(state) << 3 | static_cast<int>(heading) << 6 | eatenBy << 8 |
               bonus << 14;
    }
    /// A role or a state from a later release becomes the last.
    static constexpr GhostLook from(int detail) {
        return {std::min(static_cast<GhostRole>(detail & 7), lastOf(GhostRole{})),
                std::min(static_cast<GhostState>(detail >> 3 & 7), lastOf(GhostState{})),
                static_cast<Side>(detail >> 6 & 3), detail >> 8 & 63, detail >> 14 & 255};
    }

    void fields(FieldVisitor& visit) {
        visit({"role"}, role);
        visit({"state"}, state);
        visit({"heading"}, heading);
        visit({"eaten_by", bounds::seat}, eatenBy);
        visit({"bonus", {0, 255}}, bonus);
    }
};

struct MazeGhost {
    static constexpr Declaration declaration{.name = "ghosts"};

    GhostLook look;
    GhostState stateBefore = GhostState::InDen;
    Tick changedAt = 0;
    Tick leavesAt = 0; ///< The den.

    /// For a tick of the last moments.
    GhostState stateAt(Tick tick) const { return tick < changedAt ? stateBefore : look.state; }

    void fields(FieldVisitor& visit) {
        visit({"look"}, look);
        visit({"state_before"}, stateBefore);
        visit({"changed_at", bounds::tick}, changedAt);
        visit({"leaves_at", bounds::tick}, leavesAt);
    }
    ThingState asThing(Tick /*tick*/) const { return {kind::ghost, look.detail()}; }
};

/// The ghosts' den, at its middle, and their clock.
struct GhostDen {
    static constexpr Declaration declaration{.name = "dens"};

    Tile gate;
    Tick huntedTicks = 0; ///< Since they last began from here, but for frights.

    void fields(FieldVisitor& visit) {
        visit({"gate", {0, maxMazeTiles}}, gate);
        visit({"hunted_ticks", bounds::tick}, huntedTicks);
    }
};

} // namespace mazerace
