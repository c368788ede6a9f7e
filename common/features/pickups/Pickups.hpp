// What stands in a maze from the start of its floor: coins, teleporters, exits, spikes and lamps. The order of the
// racers never matters to them, and all of these systems are predicted.
#pragma once

#include "common/sim/MazeLayout.hpp"
#include "common/sim/World.hpp"

namespace mazerace {

namespace kind {
constexpr ThingKind coin = 1;
constexpr ThingKind teleporter = 2;
constexpr ThingKind spikes = 4;
constexpr ThingKind lamp = 5;
} // namespace kind

struct Coin {
    static constexpr Declaration declaration{.name = "coins"};

    SeatSet takenBy = 0;
    Tick darkUntil = 0; ///< The first tick on which the others may have it. 0 while it is lit.

    void fields(FieldVisitor& visit) {
        visit({"taken_by", bounds::seatSet}, takenBy);
        visit({"dark_until", bounds::tick}, darkUntil);
    }
    ThingState asThing(Tick tick) const { return {kind::coin, darkUntil > tick ? darkUntil : 0, takenBy}; }
    static Coin from(const Thing& thing) { return {.darkUntil = thing.detail}; }
};

/// What a teleporter shows of the maze that it leads to.
struct TeleporterHint {
    int maze = 0;
    bool exitIsNear = false;

    static std::optional<TeleporterHint> of(const Thing& teleporter) {
        const int bits = teleporter.detail;
        return (bits & 1) != 0 ? std::optional(TeleporterHint{bits >> 2 & 7, (bits & 2) != 0}) : std::nullopt;
    }
    int detail() const { return 1 | (exitIsNear ? 2 : 0) | maze << 2; }
};

struct Teleporter {
    static constexpr Declaration declaration{.name = "teleporters", .fixed = true};

    std::optional<Transform> destination; ///< Empty on a client.
    int sign = 0;                         ///< The detail of its TeleporterHint, if it shows that.

    void fields(FieldVisitor& visit) {
        visit({"destination"}, destination);
        visit({"sign", bounds::detail}, sign);
    }
    ThingState asThing(Tick /*tick*/) const { return {kind::teleporter, sign}; }
    static Teleporter from(const Thing& thing) { return {.sign = thing.detail}; }
};

struct Exit {
    static constexpr Declaration declaration{.name = "exits", .fixed = true};

    static void fields(FieldVisitor& /*visit*/) {}
    static ThingState asThing(Tick /*tick*/) { return {kind::exit}; }
    static Exit from(const Thing& /*thing*/) { return {}; }
};

struct Spikes {
    static constexpr Declaration declaration{.name = "spikes", .fixed = true};

    Tick phase = 0;

    void fields(FieldVisitor& visit) { visit({"phase", bounds::tick}, phase); }
    ThingState asThing(Tick /*tick*/) const { return {kind::spikes, phase}; }
    static Spikes from(const Thing& thing) { return {thing.detail}; }
};

/// Ticks since the spikes last rose.
inline Tick spikeCycle(Spikes spikes, const Tuning& tuning, Tick tick) {
    return (tick + spikes.phase) % tuning.spikePeriodTicks;
}

inline bool raisedAt(Spikes spikes, const Tuning& tuning, Tick tick) {
    return spikeCycle(spikes, tuning, tick) < tuning.spikeRaisedTicks;
}

/// A map's lamp. It is only for the eye.
struct LampLight {
    static constexpr Declaration declaration{.name = "lights", .fixed = true, .hashed = false};

    Colour colour = 0;
    int radius = 0; ///< In tiles.

    void fields(FieldVisitor& visit) {
        visit({"colour", {0, 0xffffff}}, colour);
        visit({"radius", {0, 15}}, radius);
    }
    ThingState asThing(Tick /*tick*/) const { return {kind::lamp, Lamp{{}, colour, radius}.code()}; }
};

namespace pickups {

const Feature& feature();

/// Adds a maze to the floor, with its exit. The first is where racers start.
void addMaze(World& world, const MazeLayout& layout);
void addLamps(World& world, int maze, const MazeLayout& layout);

/// A coin that is taken goes dark to the others for `darkTicks`. Those who are `leftOut` take none on this tick.
void collectCoins(World& world, Events& events, Tick darkTicks = 0, SeatSet leftOut = 0);
void springSpikes(World& world, Events& events);
void chargeTeleporters(World& world, const Inputs& inputs, Events& events);
void leaveByExits(World& world, Events& events);

} // namespace pickups
} // namespace mazerace
