// What stands in a maze from the start of its floor: coins, teleporters, exits, spikes and lamps. Each racer has them
// to itself, so the order of the racers cannot matter, and all of these systems are predicted.
#pragma once

#include "common/sim/Layout.hpp"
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

    void fields(FieldVisitor& visit) { visit({"taken_by", bounds::seatSet}, takenBy); }
    ThingState asThing(Tick /*tick*/) const { return {kind::coin, 0, takenBy}; }
    static Coin from(const Thing& /*thing*/) { return {}; }
};

struct Teleporter {
    static constexpr Declaration declaration{.name = "teleporters", .fixed = true};

    std::optional<Transform> destination; ///< Empty on a client.

    void fields(FieldVisitor& visit) { visit({"destination"}, destination); }
    static ThingState asThing(Tick /*tick*/) { return {kind::teleporter}; }
    static Teleporter from(const Thing& /*thing*/) { return {}; }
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
struct Glow {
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
void addMaze(World& world, const Layout& layout);
void addLamps(World& world, int maze, const Layout& layout);

void collectCoins(World& world, Events& events);
void springSpikes(World& world, Events& events);
void chargeTeleporters(World& world, const Inputs& inputs, Events& events);
void leaveByExits(World& world, Events& events);

} // namespace pickups
} // namespace mazerace
