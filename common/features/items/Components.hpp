// What a race has with `--items on`: gems, chests, the item in hand, what is thrown, and wisps.
#pragma once

#include "common/features/items/ItemRules.hpp"
#include "common/sim/view/View.hpp"

namespace mazerace {

namespace kind {
constexpr ThingKind gem = 27;
constexpr ThingKind chest = 28;
constexpr ThingKind flare = 29; ///< This and the next two are Thrown.
constexpr ThingKind gate = 30;
constexpr ThingKind snuffer = 31;
constexpr ThingKind wisp = 32; ///< Its id is its racer's seat. Spectators are told only of the racer.
} // namespace kind

namespace event {
constexpr EventKind gemTaken = 80; ///< Its amount is the maze.
constexpr EventKind chestOpened = 81;
constexpr EventKind itemUsed = 82; ///< Its amount is the items::Kind.
constexpr EventKind itemHit = 83;  ///< Its racer is the victim, and its amount an items::Hit.
constexpr EventKind barred = 84;   ///< On each tick of pushing against a gate.
} // namespace event

namespace items {

struct Hit {
    Kind item = Kind::None;
    Seat thrower = 0;

    static Hit of(const Event& hit) {
        return {std::min(static_cast<Kind>(hit.amount & 7), Kind::Rolling), hit.amount >> 3 & (maxSeats - 1)};
    }
    int amount() const { return static_cast<int>(item) | thrower << 3; }
};

struct Gem {
    static constexpr Declaration declaration{.name = "gems"};

    static void fields(FieldVisitor& /*visit*/) {}
    static ThingState asThing(Tick /*tick*/) { return {kind::gem}; }
    static Gem from(const Thing& /*thing*/) { return {}; }
};

/// Who has the gem of each maze, or Event::nobody. It is empty with items off.
struct GemHolders {
    static constexpr Declaration declaration{.name = "gem_holders",
                                             .scope = Declaration::Scope::Floor,
                                             .audience = Declaration::Audience::Everyone,
                                             .ownJson = true};

    std::vector<Seat> seats;

    bool liesIn(int maze) const {
        return maze < std::ssize(seats) && seats[static_cast<std::size_t>(maze)] == Event::nobody;
    }

    void fields(FieldVisitor& visit) {
        visit({"gem_holders", bounds::seatOrNone, 33}, seats);
        visit.require(seats.size() <= maxMazesPerFloor, "gem_holders");
    }
    friend bool operator==(const GemHolders&, const GemHolders&) = default;
};

inline bool areOn(const Stage& stage) {
    const auto* holders = stage.shared.get<GemHolders>();
    return holders != nullptr && !holders->seats.empty();
}

/// Like the ExitClue, and from the same place, while this maze's gem is there.
struct GemClue {
    static constexpr Declaration declaration{.name = "gem_clue",
                                             .scope = Declaration::Scope::View,
                                             .audience = Declaration::Audience::Owner,
                                             .snapshotNumber = 34,
                                             .ownJson = true};

    std::optional<Bearing> bearing;

    int code() const { return bearing.value_or(-1) + 1; }
    static GemClue from(int code) { return {code > 0 ? std::optional((code - 1) % bearingSteps) : std::nullopt}; }

    void fields(FieldVisitor& visit) { visit({"bearing", bounds::bearing}, bearing); }
    friend bool operator==(const GemClue&, const GemClue&) = default;
};

/// Each racer has a copy.
struct Chest {
    static constexpr Declaration declaration{.name = "chests"};

    SeatSet openedBy = 0;
    Kind holds = Kind::Rolling;

    void fields(FieldVisitor& visit) {
        visit({"opened_by", bounds::seatSet}, openedBy);
        visit({"holds"}, holds);
    }
    ThingState asThing(Tick /*tick*/) const { return {kind::chest, 0, openedBy}; }
    static Chest from(const Thing& /*thing*/) { return {}; }
};

/// A racer's item, and what items are doing to them. Each tick here goes back to 0 once it has come.
struct Pocket {
    static constexpr Declaration declaration{.name = "pockets",
                                             .scope = Declaration::Scope::Racer,
                                             .audience = Declaration::Audience::Owner,
                                             .predicted = true,
                                             .snapshotNumber = 33,
                                             .frameNumber = 33,
                                             .ownJson = true};

    static constexpr int dashingBit = 2;
    static constexpr int snuffedBit = 4;

    Kind item = Kind::None; ///< It is Rolling in a prediction, until the server has said.
    Tick readyAt = 0;
    Tick dashUntil = 0;
    Tick snuffedUntil = 0;
    Tick contestedSince = 0; ///< See ContestedPickups.hpp. It is 0 while no rival is after what this racer is.

    int rivalBits() const { return (dashUntil != 0 ? dashingBit : 0) | (snuffedUntil != 0 ? snuffedBit : 0); }

    void fields(FieldVisitor& visit) {
        visit({"item", {}, 1}, item);
        visit({"ready_at", bounds::tick, 2}, readyAt);
        visit({"dash_until", bounds::tick, 3}, dashUntil);
        visit({"snuffed_until", bounds::tick, 4}, snuffedUntil);
        visit({.name = "contested_since", .bounds = bounds::tick, .number = 5, .secret = true}, contestedSince);
    }
    friend bool operator==(const Pocket&, const Pocket&) = default;
};

/// A flare, a gate or a snuffer's smoke. It lies where it was thrown, and goes by its age.
struct Thrown {
    static constexpr Declaration declaration{.name = "thrown"};
    static constexpr Tick clockMask = 1023; ///< Longer than any of them lasts.

    ThingKind kind = kind::flare;
    Seat thrower = 0;
    Tick clock = 0; ///< The low bits of the tick on which it was thrown.

    // A gate's.
    bool upright = false;
    int halfLength = 0; ///< Pixels.
    int letsOut = 0;    ///< Bit 0 for those to its left or above it, and bit 1 for the others.
    SeatSet hit = 0;

    Tick ageAt(Tick tick) const { return (tick - clock) & clockMask; }
    Tick lifeTicks() const {
        if (kind == kind::gate) {
            return warningTicks + gateTicks;
        }
        return kind == kind::flare ? flareTicks : snufferWarningTicks;
    }

    void fields(FieldVisitor& visit) {
        visit({"kind", bounds::kind}, kind);
        visit({"thrower", bounds::seat}, thrower);
        visit({"clock", {0, clockMask}}, clock);
        visit({"upright", bounds::flag}, upright);
        visit({"half_length", {0, 63}}, halfLength);
        visit({"lets_out", {0, 3}}, letsOut);
        visit({"hit", bounds::seatSet}, hit);
    }
    ThingState asThing(Tick /*tick*/) const {
        return {kind, clock | thrower << 10 | (upright ? 1 : 0) << 16 | halfLength << 17 | letsOut << 23};
    }
    static Thrown from(const Thing& thing) {
        const int bits = thing.detail;
        return {thing.kind, bits >> 10 & 63, bits & clockMask, (bits >> 16 & 1) != 0, bits >> 17 & 63, bits >> 23 & 3};
    }
};

/// A finisher flies as one until the floor ends. Its place is still the racer's own.
inline bool isWisp(const Score& score, const Stage& stage, Tick tick) {
    return score.finishedAt && tick > *score.finishedAt + wispDelayTicks && stage.racingAt(tick) && areOn(stage);
}

} // namespace items
} // namespace mazerace
