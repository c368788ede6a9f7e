#include "client/look/sprites/WalkCycle.hpp"

namespace mazerace::client {
namespace {

/// On a diagonal either of two facings will do. Keeping the one it has stops it from flickering between them.
WalkCycle::Facing facingAlong(Float2 way, WalkCycle::Facing facing) {
    const Float2 ahead = heading(real(facing) * fullTurn / 4);
    if (ahead.x * way.x + ahead.y * way.y >= 0.6F * magnitude(way)) {
        return facing;
    }
    return static_cast<WalkCycle::Facing>(turnOf(radiansAlong(way), 4));
}

} // namespace

void WalkCycle::advance(Float2 velocity, float elapsed) {
    const float speed = magnitude(velocity);
    if (speed < 6) {
        walked = 0;
        return;
    }
    walked += speed * elapsed;
    facing = facingAlong(velocity, facing);
    aim = radiansAlong(velocity);
}

void WalkCycle::advance(Float2 velocity, std::optional<float> target, bool fallen, float elapsed) {
    const WalkCycle before = *this;
    advance(fallen ? Float2() : velocity, elapsed);
    aiming = target ? 0.7F : approach(aiming, 0, elapsed);
    if (aiming > 0 && !fallen) {
        aim = target.value_or(before.aim);
        facing = facingAlong(heading(aim), before.facing);
    }
    lying = approach(lying, fallen ? 1 : 0, elapsed / 0.18F);
}

float WalkCycle::torchSide() const {
    if (held) {
        return std::cos(aim) < -0.01F ? 1 : -1;
    }
    return facing < Facing::Left ? 1 : -1;
}

} // namespace mazerace::client
