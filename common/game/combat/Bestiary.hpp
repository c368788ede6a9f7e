// The numbers of every enemy and attack. Clients and bots read them too, to tell what a warning means.
#pragma once

#include "common/game/combat/Actors.hpp"

namespace mazerace {

constexpr int tilesASecond(double tiles) {
    return static_cast<int>(tiles * tileUnits / ticksPerSecond);
}

struct Species {
    Thing::Kind kind;
    std::string_view name;
    int health = 0;
    int healthPerPlayer = 0; ///< For each after the first.
    int speed = 0;
    int radiusPixels = 0; ///< What a shot can hit, around its feet.
    int sightPixels = 0;  ///< It notices a player this near, and while hunting as far as the torch reaches.
    bool hears = false;
    Tick dyingTicks = 24;
};

constexpr std::array<Species, 4> bestiary{{
    {.kind = Thing::Kind::Crawler,
     .name = "crawler",
     .health = 36,
     .speed = tilesASecond(4.8),
     .radiusPixels = 7,
     .sightPixels = 100,
     .hears = true},
    {.kind = Thing::Kind::Spider,
     .name = "spider",
     .health = 96,
     .speed = tilesASecond(2.6),
     .radiusPixels = 8,
     .sightPixels = 68},
    {.kind = Thing::Kind::Turret, .name = "turret", .health = 144, .radiusPixels = 8, .sightPixels = 112},
    {.kind = Thing::Kind::Beast,
     .name = "beast",
     .health = 4200,
     .healthPerPlayer = 3000,
     .speed = tilesASecond(2.4),
     .radiusPixels = 16,
     .sightPixels = 112,
     .hears = true,
     .dyingTicks = 150},
}};

/// The kind must be an enemy's.
constexpr const Species& speciesOf(Thing::Kind kind) {
    return bestiary.at(static_cast<std::size_t>(kind) - static_cast<std::size_t>(bestiary.front().kind));
}

/// During its strike an attack may dash along its bearing, hurt whoever is within its reach, and loose a fan of bolts.
struct Move {
    std::string_view name;
    Tick warningTicks = 0;
    Tick strikeTicks = 0;
    Tick recoveryTicks = 0;
    int damage = 0;
    int dashSpeed = 0;
    int reachPixels = 0;
    int bolts = 0;
    Bearing boltGap = 0;
    int boltSpeed = 0;

    constexpr int dashPixels() const { return dashSpeed * strikeTicks / pixelUnits; }
};

constexpr int boltRangePixels = 10 * tilePixels;

/// In the order of Attack.
constexpr std::array<Move, 9> moves{{
    {.name = "bite",
     .warningTicks = 26,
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
}};

constexpr const Move& moveOf(Attack attack) {
    return moves.at(static_cast<std::size_t>(attack));
}

/// Of a fan's bolts, from 0.
constexpr Bearing boltBearing(const Move& move, Bearing facing, int index) {
    return (facing + (index - move.bolts / 2) * move.boltGap) & (bearingSteps - 1);
}

} // namespace mazerace
