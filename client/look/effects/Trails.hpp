// The ribbons that show the audience where each racer has been.
#pragma once

#include "client/core/watch/SpectatorScene.hpp"
#include "client/look/Camera.hpp"
#include "client/look/sprites/Mesh.hpp"

namespace mazerace::client {

constexpr Tick trailTicks = 9 * ticksPerSecond;

/// Each racer keeps this far to the side, so that trails through one corridor lie side by side.
constexpr float laneOf(Seat seat) {
    return (real(seat * 3 % 8) - 3.5F) * 1.4F;
}

/// Whether a trail breaks between two steps in one maze: at the seam, or where a fallen player was taken to the start.
constexpr bool isJump(Tile from, Tile to) {
    return lengthSquared(to - from) > 8;
}

/// Those in one maze. They fade with age during the race, and are whole once the floor is over.
void addTrails(Mesh& mesh, const Camera& camera, const SpectatorScene& spectatorScene, int maze, float dimming);

} // namespace mazerace::client
