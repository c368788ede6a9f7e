// What the one number of a Thing says, for the kinds that need more than one. docs/protocol.md has the bits.
// A web's is the tick at which it goes. Doors and prizes know their own.
#pragma once

#include "common/game/combat/Bestiary.hpp"
#include "common/game/flight/Ship.hpp"

namespace mazerace {

/// All that shows of an enemy.
struct EnemyLook {
    static constexpr int progressSteps = 8;

    Pose pose = Pose::Resting;
    Attack attack = Attack::Bite;
    Bearing facing = 0; ///< Of an attack or a turret. Otherwise it faces the way that it moves.
    int progress = 0;   ///< Through a warning, a strike or its death.
    int healthPercent = 100;
    int hits = 0; ///< Counts round from 0 to 3.
    int phase = 0;

    static EnemyLook of(const Enemy& enemy, Tick tick);

    /// A pose or an attack from a later release becomes the first.
    static EnemyLook from(int detail);
    int detail() const;

    /// Shots pass through the dying, and a boss until it is awake.
    bool canBeHit(Thing::Kind kind) const { return pose != Pose::Dying && (!isBoss(kind) || phase > 0); }
};

/// Without its damage.
int detailOf(const Bolt& bolt);
Bolt boltFrom(int detail);

/// `now` is within the shot's life.
int detailOf(const Shot& shot);
Shot shotFrom(int detail, Tick now);

constexpr int rivalDetail(bool stunned, Weapon weapon, const Ship* ship) {
    return (stunned ? 1 : 0) | static_cast<int>(weapon) << 1 | (ship != nullptr ? ship->look.code() : 0) << 4;
}

constexpr ShipLook shipOfRival(int detail) {
    return ShipLook::from(detail >> 4);
}

constexpr Weapon weaponOfRival(int detail) {
    return std::min(static_cast<Weapon>(detail >> 1 & 7), lastOf(Weapon{}));
}

} // namespace mazerace
