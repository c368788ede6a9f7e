// What a player has in a mode that is flown, and what stands in a ship's way.
#pragma once

#include "common/game/Thing.hpp"
#include "common/maze/Bounce.hpp"

namespace mazerace {

/// All that shows of a ship, besides its place.
struct ShipLook {
    static constexpr int hardestBump = 3;

    Bearing heading = bearingSteps / 4; ///< Of its last thrust.
    bool thrusting = false;
    int bumps = 0;      ///< Counts round from 0 to 3.
    Bearing toWall = 0; ///< Of the last bump, like the next.
    int bumpForce = 0;
    bool laden = false; ///< With the artifact.

    /// As messages have it.
    constexpr int code() const {
        return heading | (thrusting ? 1 : 0) << 6 | bumps << 7 | toWall << 9 | bumpForce << 15 | (laden ? 1 : 0) << 17;
    }
    static constexpr ShipLook from(int code) {
        return {code & 63, (code >> 6 & 1) != 0, code >> 7 & 3, code >> 9 & 63, code >> 15 & 3, (code >> 17 & 1) != 0};
    }

    static auto fields(auto& self) {
        return std::tie(self.heading, self.thrusting, self.bumps, self.toWall, self.bumpForce, self.laden);
    }
    friend bool operator==(const ShipLook&, const ShipLook&) = default;
};

struct Ship {
    Vec velocity; ///< See velocityScale. The audience is not told it.
    ShipLook look;
    int doorsPassed = 0; ///< It restarts at the last of them.

    static auto fields(auto& self) { return std::tie(self.velocity, self.look, self.doorsPassed); }
    friend bool operator==(const Ship&, const Ship&) = default;
};

/// Bars across a tunnel. They stop a ship whose player lacks the keycard of the same rank, and nothing else.
struct Door {
    static constexpr int halfThicknessPixels = 4;

    int rank = 0;
    bool upright = false;
    int halfWidthPixels = 0;

    /// A player's coins are the prizes held.
    constexpr bool opensWith(int coins) const { return coins > rank; }

    /// It reaches into the walls, whose ends are round.
    constexpr Barrier barrierAt(Vec middle) const {
        const int across = halfWidthPixels + tilePixels / 2;
        const Pixel half = upright ? Pixel{halfThicknessPixels, across} : Pixel{across, halfThicknessPixels};
        return {pixelOf(middle) - half, pixelOf(middle) + half - Pixel{1, 1}};
    }

    static constexpr Door from(int detail) { return {detail & 7, (detail >> 3 & 1) != 0, detail >> 4 & 127}; }
    constexpr int detail() const { return rank | (upright ? 1 : 0) << 3 | halfWidthPixels << 4; }

    static auto fields(auto& self) { return std::tie(self.rank, self.upright, self.halfWidthPixels); }
    friend bool operator==(const Door&, const Door&) = default;
};

/// A keycard or the artifact. It can be had by a player who holds all of a lower rank.
struct Prize {
    Thing::Kind kind = Thing::Kind::Keycard;
    int rank = 0;
    bool guarded = false; ///< It is won from a boss, and not by a touch.
    std::uint64_t takenBy = 0;

    static constexpr Prize from(const Thing& thing) { return {thing.kind, thing.detail & 7, (thing.detail & 8) != 0}; }
    constexpr int detail() const { return rank | (guarded ? 8 : 0); }

    static auto fields(auto& self) { return std::tie(self.kind, self.rank, self.guarded, self.takenBy); }
};

/// A place that an enemy keeps, and to which another comes after it.
struct Post {
    Thing::Kind kind = Thing::Kind::Drone;
    Vec beatEnd;         ///< A drone flies from the post to here and back.
    EntityId prize = 0;  ///< A boss's.
    EntityId holder = 0; ///< 0 while it is vacant.
    Tick vacantSince = 0;
    bool returning = false;
    std::uint64_t foughtBy = 0; ///< A bit for each seat that has hit this holder and lacks its prize.

    static auto fields(auto& self) {
        return std::tie(self.kind, self.beatEnd, self.prize, self.holder, self.vacantSince, self.returning,
                        self.foughtBy);
    }
};

} // namespace mazerace
