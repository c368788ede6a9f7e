// What the one number of a Thing says, for the kinds that need more than one. docs/contributors/protocol.md has the
// bits. A web's is the tick at which it goes.
#pragma once

#include "common/features/combat/Bestiary.hpp"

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
    bool canBeHit(ThingKind kind) const { return pose != Pose::Dying && (!isBoss(kind) || phase > 0); }
};

} // namespace mazerace
