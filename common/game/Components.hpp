// Plain data that entities are made of. A racer's entity id is its seat; everything else counts up from maxSeats.
//
// A component's fields() lists all that it holds, for hashes and saves. A new field goes at the end, with a default
// that suits an older save.
#pragma once

#include "common/game/Input.hpp"
#include "common/maze/Board.hpp"

#include <optional>

namespace mazerace {

struct Transform {
    /// In the middle of a predicted trip whose end the server has not told yet.
    static constexpr int nowhere = -1;

    int maze = 0;
    Vec position;

    static auto fields(auto& self) { return std::tie(self.maze, self.position); }
    friend bool operator==(const Transform&, const Transform&) = default;
};

/// What can keep a racer from walking.
struct Walker {
    std::optional<Tick> stunnedAt;
    std::optional<Tick> departedAt;
    Tick charge = 0; ///< Ticks spent standing on a teleporter.

    static auto fields(auto& self) { return std::tie(self.stunnedAt, self.departedAt, self.charge); }
    friend bool operator==(const Walker&, const Walker&) = default;
};

/// How a racer is doing. Every racer may know this of every other.
struct Score {
    int coins = 0;
    int teleports = 0;
    std::optional<Tick> finishedAt;
    int points = 0;
    bool away = false;        ///< Gone or idle. Nobody waits for this racer.
    std::optional<int> lives; ///< In a mode that counts them. It is hashed apart, and no such mode has saves.

    bool isOut() const { return lives == 0; }
    /// With nothing more to do on this floor.
    bool isDone() const { return finishedAt || isOut(); }

    static auto fields(auto& self) {
        return std::tie(self.coins, self.teleports, self.finishedAt, self.points, self.away);
    }
    friend bool operator==(const Score&, const Score&) = default;
};

/// A racer's account of the match so far, which only the referee needs.
struct Tally {
    bool left = false;
    Tick idleTicks = 0;
    int floorsFinished = 0;
    int floorPlace = 0; ///< On the last floor that ended.
    int floorPoints = 0;
    int placeSum = 0;

    static auto fields(auto& self) {
        return std::tie(self.left, self.idleTicks, self.floorsFinished, self.floorPlace, self.floorPoints,
                        self.placeSum);
    }
};

/// Each racer has a personal copy.
struct Coin {
    std::uint64_t takenBy = 0;

    bool taken(Seat seat) const { return ((takenBy >> seat) & 1U) != 0; }
    void take(Seat seat) { takenBy |= std::uint64_t{1} << seat; }

    static auto fields(auto& self) { return std::tie(self.takenBy); }
};

struct Teleporter {
    std::optional<Transform> destination; ///< Empty on a client.

    static auto fields(auto& self) { return std::tie(self.destination); }
};

struct Exit {
    static auto fields(auto& /*self*/) { return std::tie(); }
};

struct Spikes {
    Tick phase = 0;

    static auto fields(auto& self) { return std::tie(self.phase); }
};

/// Only for the eye.
struct Glow {
    Colour colour = 0;
    int radius = 0; ///< In tiles.

    /// As a Thing's detail.
    static constexpr Glow from(int detail) { return {static_cast<Colour>(detail >> 4) & 0xffffffU, detail & 15}; }
    constexpr int detail() const { return static_cast<int>(colour << 4U) | radius; }

    static auto fields(auto& self) { return std::tie(self.colour, self.radius); }
};

} // namespace mazerace
