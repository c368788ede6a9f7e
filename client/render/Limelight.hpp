// A boss of the pyramid shows itself, and what is near it, to a player whose torch falls short.
#pragma once

#include "client/render/EnemyLooks.hpp"
#include "client/render/Maths.hpp"
#include "common/maze/Sight.hpp"

namespace mazerace::client {

class Limelight {
public:
    void advance(const Scene& scene, float elapsed) {
        float wanted = 0;
        for (const SceneEnemy& enemy : scene.fray.enemies) {
            if (enemyLookOf(enemy.kind).overhead && enemy.phase > 0) {
                m_centre = real(enemy.feet);
                const bool clear = rayArrives(scene.maze->mask(), pixelAt(real(scene.self.feet)), pixelAt(m_centre));
                wanted = clear ? 1 : 0;
            }
        }
        m_strength = approach(m_strength, wanted, elapsed / (wanted > 0 ? 0.2F : 0.5F));
    }

    /// How well it shows a place, from 0 to 1.
    float lit(Float2 point) const { return m_strength * smoothStep(88, 40, magnitude(point - m_centre)); }

    /// How far the camera should lean from a player, to keep the boss in the picture.
    Float2 pull(Float2 player) const { return (m_centre - player) * (0.35F * m_strength); }

private:
    Float2 m_centre;
    float m_strength = 0;
};

} // namespace mazerace::client
