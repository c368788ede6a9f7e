// The numbers of every enemy and attack. Clients and bots read them too, to tell what a warning means.
#pragma once

#include "common/features/combat/Components.hpp"

namespace mazerace {

struct Species {
    ThingKind kind;
    std::string_view name;  ///< As bots are told it.
    std::string_view title; ///< Only a boss has one. It sleeps at phase 0, and has three more.
    int health = 0;
    int healthPerPlayer = 0; ///< For each after the first.
    int speed = 0;
    int radiusPixels = 0; ///< What a shot can hit, around its feet.
    int sightPixels = 0;  ///< It notices a player this near, and while hunting as far as the torch reaches.
    bool hears = false;
    Tick dyingTicks = 24;
    int armourPercent = 0; ///< How much of a shot glances off, unless it is recovering.

    constexpr bool isBoss() const { return !title.empty(); }
    constexpr int armourIn(Pose pose) const { return pose != Pose::Recovering ? armourPercent : 0; }
};

constexpr std::array<Species, 8> bestiary{{
    {.kind = kind::crawler,
     .name = "crawler",
     .health = 36,
     .speed = tilesASecond(4.8),
     .radiusPixels = 7,
     .sightPixels = 100,
     .hears = true},
    {.kind = kind::spider,
     .name = "spider",
     .health = 96,
     .speed = tilesASecond(2.6),
     .radiusPixels = 8,
     .sightPixels = 68},
    {.kind = kind::turret, .name = "turret", .health = 144, .radiusPixels = 8, .sightPixels = 112},
    {.kind = kind::beast,
     .name = "beast",
     .title = "The Crystal Beast",
     .health = 4200,
     .healthPerPlayer = 3000,
     .speed = tilesASecond(2.4),
     .radiusPixels = 16,
     .sightPixels = 112,
     .hears = true,
     .dyingTicks = 150},
    {.kind = kind::drone, .name = "drone", .health = 40, .radiusPixels = 8, .sightPixels = 104},
    {.kind = kind::scarab,
     .name = "scarab",
     .title = "The Scarab",
     .health = 1000,
     .speed = tilesASecond(3),
     .radiusPixels = 16,
     .sightPixels = 112,
     .hears = true,
     .dyingTicks = 180,
     .armourPercent = 80},
    {.kind = kind::watcher,
     .name = "watcher",
     .title = "The Watcher",
     .health = 1700,
     .radiusPixels = 16,
     .sightPixels = 112,
     .dyingTicks = 180},
    {.kind = kind::pharaoh,
     .name = "pharaoh",
     .title = "The Pharaoh",
     .health = 1900,
     .radiusPixels = 16,
     .sightPixels = 112,
     .dyingTicks = 180},
}};

constexpr bool isEnemy(ThingKind kind) {
    return std::ranges::find(bestiary, kind, &Species::kind) != bestiary.end();
}

/// The kind must be an enemy's.
constexpr const Species& speciesOf(ThingKind kind) {
    return bestiary.at(static_cast<std::size_t>(std::ranges::find(bestiary, kind, &Species::kind) - bestiary.begin()));
}

constexpr bool isBoss(ThingKind kind) {
    return isEnemy(kind) && speciesOf(kind).isBoss();
}

/// During its strike an attack may dash along its bearing, hurt whoever is within its reach, and loose a fan of bolts
/// or beams. The bearing is fixed when the warning begins, so stepping aside always works.
struct Move {
    std::string_view name;
    Tick warningTicks = 0;
    Tick strikeTicks = 0;
    Tick recoveryTicks = 0;
    int damage = 0;
    int dashSpeed = 0;
    int reachPixels = 0;
    int bolts = 0;
    Bearing boltGap = 0; ///< Between beams too.
    int boltSpeed = 0;
    Tick repeatTicks = 0; ///< The fan comes again this often during the strike, turned by one bearing more each time.
    int beams = 0;        ///< Each hurts at once, all the way to the wall.

    constexpr int dashPixels() const { return dashSpeed * strikeTicks / pixelUnits; }
};

constexpr int boltRangePixels = 10 * tilePixels;
constexpr int beamRangePixels = 11 * tilePixels;
constexpr int beamRadiusPixels = 8; ///< From its middle to that of a player who is hurt.

/// In the order of Attack.
constexpr std::array<Move, 18> moves{{
    {.name = "bite",
     .warningTicks = 34,
     .strikeTicks = 10,
     .recoveryTicks = 26,
     .damage = 12,
     .dashSpeed = tilesASecond(15),
     .reachPixels = 10},
    {.name = "lunge",
     .warningTicks = 38,
     .strikeTicks = 20,
     .recoveryTicks = 50,
     .damage = 20,
     .dashSpeed = tilesASecond(15),
     .reachPixels = 10},
    {.name = "bolt",
     .warningTicks = 40,
     .strikeTicks = 6,
     .recoveryTicks = 44,
     .damage = 15,
     .bolts = 1,
     .boltSpeed = tilesASecond(9)},
    {.name = "charge",
     .warningTicks = 50,
     .strikeTicks = 30,
     .recoveryTicks = 55,
     .damage = 25,
     .dashSpeed = tilesASecond(13),
     .reachPixels = 18},
    {.name = "slam", .warningTicks = 48, .strikeTicks = 8, .recoveryTicks = 45, .damage = 25, .reachPixels = 44},
    {.name = "volley",
     .warningTicks = 42,
     .strikeTicks = 8,
     .recoveryTicks = 30,
     .damage = 14,
     .bolts = 5,
     .boltGap = 3,
     .boltSpeed = tilesASecond(7)},
    {.name = "ring",
     .warningTicks = 50,
     .strikeTicks = 8,
     .recoveryTicks = 24,
     .damage = 14,
     .bolts = 16,
     .boltGap = 4,
     .boltSpeed = tilesASecond(5)},
    {.name = "summon", .warningTicks = 50, .strikeTicks = 10, .recoveryTicks = 20},
    {.name = "roar", .warningTicks = 30, .strikeTicks = 50, .recoveryTicks = 10},
    {.name = "zap",
     .warningTicks = 30,
     .strikeTicks = 6,
     .recoveryTicks = 40,
     .damage = 12,
     .bolts = 1,
     .boltSpeed = tilesASecond(8)},
    {.name = "ram",
     .warningTicks = 52,
     .strikeTicks = 32,
     .recoveryTicks = 90,
     .damage = 25,
     .dashSpeed = tilesASecond(14),
     .reachPixels = 19},
    {.name = "burst",
     .warningTicks = 44,
     .strikeTicks = 8,
     .recoveryTicks = 24,
     .damage = 12,
     .bolts = 8,
     .boltGap = 8,
     .boltSpeed = tilesASecond(5)},
    {.name = "fan",
     .warningTicks = 40,
     .strikeTicks = 8,
     .recoveryTicks = 24,
     .damage = 12,
     .bolts = 3,
     .boltGap = 4,
     .boltSpeed = tilesASecond(6.5)},
    {.name = "spiral",
     .warningTicks = 48,
     .strikeTicks = 150,
     .recoveryTicks = 50,
     .damage = 10,
     .bolts = 4,
     .boltGap = 16,
     .boltSpeed = tilesASecond(4),
     .repeatTicks = 12},
    {.name = "blink", .warningTicks = 30, .strikeTicks = 16, .recoveryTicks = 8},
    {.name = "beam", .warningTicks = 48, .strikeTicks = 14, .recoveryTicks = 16, .damage = 22, .beams = 1},
    {.name = "trident",
     .warningTicks = 56,
     .strikeTicks = 14,
     .recoveryTicks = 22,
     .damage = 22,
     .boltGap = 7,
     .beams = 3},
    {.name = "star",
     .warningTicks = 60,
     .strikeTicks = 20,
     .recoveryTicks = 30,
     .damage = 22,
     .boltGap = 8,
     .beams = 8},
}};

constexpr const Move& moveOf(Attack attack) {
    return moves.at(static_cast<std::size_t>(attack));
}

/// Of a fan's bolts or beams, from 0.
constexpr Bearing boltBearing(const Move& move, Bearing facing, int index) {
    return (facing + (index - (move.bolts + move.beams) / 2) * move.boltGap) & (bearingSteps - 1);
}

} // namespace mazerace
