// The components of Haunt. A ghost here is an enemy, and has nothing to do with the ghost of a replay.
#pragma once

#include "common/game/Thing.hpp"
#include "common/maze/Lanes.hpp"

namespace mazerace {

/// A player who keeps to the lanes, and goes on until a wall.
struct Rover {
    Side heading = Side::Left;
    bool moving = false;
    std::optional<Side> turn;  ///< Pressed early, for the next opening.
    bool pressedAhead = false; ///< On the tick before.

    /// As messages have it.
    constexpr int code() const {
        return static_cast<int>(heading) | (moving ? 4 : 0) | (pressedAhead ? 8 : 0) |
               (turn ? 16 | static_cast<int>(*turn) << 5 : 0);
    }
    static constexpr Rover from(int code) {
        return {static_cast<Side>(code & 3), (code & 4) != 0,
                (code & 16) != 0 ? std::optional(static_cast<Side>(code >> 5 & 3)) : std::nullopt, (code & 8) != 0};
    }

    static auto fields(auto& self) { return std::tie(self.heading, self.moving, self.turn, self.pressedAhead); }
    friend bool operator==(const Rover&, const Rover&) = default;
};

/// What only the referee knows of a player.
struct Hunted {
    Tick lag = 0;        ///< How long ago the ghosts were where this player sees them. 0 until an input has said.
    int ghostsEaten = 0; ///< Since the last orb.

    static auto fields(auto& self) { return std::tie(self.lag, self.ghostsEaten); }
};

struct MazeDot {
    bool orb = false;

    static auto fields(auto& self) { return std::tie(self.orb); }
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

    static auto fields(auto& self) { return std::tie(self.role, self.state, self.heading, self.eatenBy, self.bonus); }
};

struct MazeGhost {
    GhostLook look;
    GhostState stateBefore = GhostState::InDen;
    Tick changedAt = 0;
    Tick leavesAt = 0; ///< The den.

    /// For a tick of the last moments.
    GhostState stateAt(Tick tick) const { return tick < changedAt ? stateBefore : look.state; }

    static auto fields(auto& self) { return std::tie(self.look, self.stateBefore, self.changedAt, self.leavesAt); }
};

/// The ghosts' den, at its middle, and their clock.
struct Lair {
    Tile gate;
    Tick huntedTicks = 0; ///< Since they last began from here, but for frights.

    static auto fields(auto& self) { return std::tie(self.gate, self.huntedTicks); }
};

} // namespace mazerace
