// What stands in a ship's way, and what it is there to win.
#pragma once

#include "common/features/combat/Components.hpp"
#include "common/maze/movement/BounceMovement.hpp"

namespace mazerace {

namespace kind {
constexpr ThingKind door = 21;
constexpr ThingKind keycard = 22;
constexpr ThingKind artifact = 23;
} // namespace kind

namespace event {
constexpr EventKind prizeTaken = 56; ///< Its amount is the rank, as is a checkpoint's.
} // namespace event

namespace verb {
constexpr Order::Verb respawn = 7;
} // namespace verb

/// Bars across a tunnel. They stop a ship whose player lacks the keycard of the same rank, and nothing else.
struct Door {
    static constexpr Declaration declaration{.name = "doors", .fixed = true};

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

    void fields(FieldVisitor& visit) {
        visit({"rank", {0, 7}}, rank);
        visit({"upright", bounds::flag}, upright);
        visit({"half_width_pixels", {0, 127}}, halfWidthPixels);
    }
    ThingState asThing(Tick /*tick*/) const { return {kind::door, rank | (upright ? 8 : 0) | halfWidthPixels << 4}; }
    static Door from(const Thing& thing) {
        return {thing.detail & 7, (thing.detail & 8) != 0, thing.detail >> 4 & 127};
    }
};

/// A keycard or the artifact. It can be had by a player who holds all of a lower rank.
struct Prize {
    static constexpr Declaration declaration{.name = "prizes"};

    ThingKind kind = kind::keycard;
    int rank = 0;
    bool guarded = false; ///< It is won from a boss, and not by a touch.
    SeatSet takenBy = 0;

    void fields(FieldVisitor& visit) {
        visit({"kind", {kind::keycard, kind::artifact}}, kind);
        visit({"rank", {0, 7}}, rank);
        visit({"guarded", bounds::flag}, guarded);
        visit({"taken_by", bounds::seatSet}, takenBy);
    }
    ThingState asThing(Tick /*tick*/) const { return {kind, rank | (guarded ? 8 : 0), takenBy}; }
    static Prize from(const Thing& thing) { return {thing.kind, thing.detail & 7, (thing.detail & 8) != 0}; }
};

/// A place that an enemy keeps, and to which another comes after it.
struct GuardPost {
    static constexpr Declaration declaration{.name = "posts"};

    ThingKind kind = kind::drone;
    Vec beatEnd;         ///< A drone flies from the post to here and back.
    EntityId prize = 0;  ///< A boss's.
    EntityId holder = 0; ///< 0 while it is vacant.
    Tick vacantSince = 0;
    bool returning = false;
    SeatSet foughtBy = 0;      ///< A bit for each seat that has hit this holder and lacks its prize.
    std::vector<int> hitsOwed; ///< By seat, for one that has fought: how many more earn the prize. Past its end, none.

    void fields(FieldVisitor& visit) {
        visit({"kind", bounds::kind}, kind);
        visit({"beat_end", bounds::position}, beatEnd);
        visit({"prize", bounds::id}, prize);
        visit({"holder", bounds::id}, holder);
        visit({"vacant_since", bounds::tick}, vacantSince);
        visit({"returning", bounds::flag}, returning);
        visit({"fought_by", bounds::seatSet}, foughtBy);
        visit({"hits_owed", {0, 1000}}, hitsOwed);
    }
};

} // namespace mazerace
