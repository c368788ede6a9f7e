// A ship in one frame, ready to draw. Its racer's `feet` are its centre, and one that is stunned has been destroyed.
#pragma once

#include "client/core/SceneThing.hpp"
#include "common/features/flight/Ship.hpp"

namespace mazerace::client {

struct SceneShip {
    float heading = 0; ///< Radians, clockwise from the right, of its last thrust. It jumps, so ease it.
    bool thrusting = false;
    bool laden = false;  ///< With the artifact.
    float toWall = 0;    ///< Radians, of the last bounce, like the next.
    float bumpForce = 0; ///< Up to 1.
};

/// From ShipLook::ofRival() of a racer's detail, or ShipLook::from() of a bounce's amount.
inline SceneShip sceneShipOf(const ShipLook& look) {
    return {.heading = radiansOf(look.heading),
            .thrusting = look.thrusting,
            .laden = look.laden,
            .toWall = radiansOf(look.toWall),
            .bumpForce = static_cast<float>(look.bumpForce + 1) / (ShipLook::hardestBump + 1)};
}

} // namespace mazerace::client
