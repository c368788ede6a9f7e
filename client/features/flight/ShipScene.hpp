// A ship in one frame, ready to draw. Its racer's `feet` are its centre, and one that is stunned has been destroyed.
#pragma once

#include "client/core/scene/SceneThing.hpp"
#include "common/features/flight/Ship.hpp"

#include <cmath>

namespace mazerace::client {

struct SceneShip {
    float heading = 0; ///< Radians, clockwise from the right, of its last thrust. It jumps, so ease it.
    bool thrusting = false;
    bool laden = false;  ///< With the artifact.
    float toWall = 0;    ///< Radians, of the last bounce, like the next.
    float bumpForce = 0; ///< Up to 1.
};

inline SceneShip sceneShipOf(const ShipLook& look) {
    return {.heading = radiansOf(look.heading),
            .thrusting = look.thrusting,
            .laden = look.laden,
            .toWall = radiansOf(look.toWall),
            .bumpForce = static_cast<float>(look.bumpForce + 1) / (ShipLook::hardestBump + 1)};
}

/// Where the hull touched the wall, for an event::bounced.
inline Spot contactOf(const SceneEvent& bounce) {
    constexpr float hullPixels = 6;
    const float toWall = radiansOf(ShipLook::ofBounce(bounce.event.amount).toWall);
    const Spot ship = bounce.where.value_or(Spot{});
    return {ship.x + hullPixels * std::cos(toWall), ship.y + hullPixels * std::sin(toWall)};
}

} // namespace mazerace::client
