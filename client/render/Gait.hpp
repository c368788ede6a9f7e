// Which way a racer faces and how far it has walked, which is nearly all that its animation needs.
#pragma once

#include "client/render/Maths.hpp"

namespace mazerace::client {

/// One who is armed, or whom a ghost has caught, is never merely stunned.
inline bool hasFallen(const SceneRacer& racer, const ModeTraits& traits) {
    return racer.stunned && (racer.weapon || traits.roves());
}

struct Gait {
    enum class Facing { Right, Down, Left, Up };

    Facing facing = Facing::Down;
    float walked = 0;         ///< Pixels since it last stood still.
    float aim = fullTurn / 4; ///< Where a weapon points, in radians.
    float aiming = 0;         ///< Seconds for which it keeps to its last aim, so as not to swing round between shots.
    float lying = 0;          ///< From 0 on its feet to 1 on the ground.

    void advance(Float2 velocity, float elapsed);

    /// Also turns it to its aim, and lays it down or stands it up.
    void advance(const SceneRacer& racer, const ModeTraits& traits, float elapsed);

    /// 1 if the torch is on the window's right, and -1 on its left. It keeps out of a weapon's way.
    float torchSide(bool armed) const;
};

} // namespace mazerace::client
