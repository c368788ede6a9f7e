// Which way a racer faces and how far it has walked, which is nearly all that its animation needs.
#pragma once

#include "client/look/Maths.hpp"

namespace mazerace::client {

struct WalkCycle {
    enum class Facing { Right, Down, Left, Up };

    Facing facing = Facing::Down;
    float walked = 0;         ///< Pixels since it last stood still.
    float aim = fullTurn / 4; ///< Where the held thing points, in radians.
    float aiming = 0;         ///< Seconds for which it keeps to its last aim, so as not to swing round between shots.
    float lying = 0;          ///< From 0 on its feet to 1 on the ground.
    std::optional<Rect> held; ///< What it has in its other hand.
    std::optional<Rect> stub; ///< In place of the torch's picture, while that hardly burns.

    void advance(Float2 velocity, float elapsed);

    /// Also turns it to a `target` angle, and lays it down or stands it up.
    void advance(Float2 velocity, std::optional<float> target, bool fallen, float elapsed);

    /// 1 if the torch is on the window's right, and -1 on its left. It keeps out of the way of what is held.
    float torchSide() const;
};

} // namespace mazerace::client
