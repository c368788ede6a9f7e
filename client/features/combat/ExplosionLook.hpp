// The fire of engines, of machines that blow up, and of a boss as it dies.
#pragma once

#include "client/features/combat/CombatLook.hpp"

namespace mazerace::client {

constexpr Rgba whiteHot(255, 246, 200);
constexpr Rgba redHot(220, 50, 10);

/// Call in each frame. `strength` is 1 for a steady burn.
void exhaust(Effects& effects, Float2 nozzle, float bearing, float strength, float elapsed);
void explode(Effects& effects, Float2 centre, float size, Rgba debris);

/// A dying boss's sparks and explosions, for a frame in which its throes rise `from` one share of 1 `to` another.
void convulse(Effects& effects, const SceneEnemy& boss, float from, float to, float elapsed);

/// Its end, in which its `body` may fly apart.
void burstBoss(Effects& effects, const SceneEnemy& boss, const SpriteBatch::Piece& body);

} // namespace mazerace::client
