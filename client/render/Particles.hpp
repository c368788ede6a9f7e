// Sparks: specks of light that fly, slow down and fade. They are for show, and pass through walls.
#pragma once

#include "client/render/Camera.hpp"
#include "client/render/Mesh.hpp"

namespace mazerace::client {

class Particles {
public:
    struct Spray {
        sf::Color colour;
        float spread = 0;  ///< How far from the centre they start.
        float speed = 0;   ///< Outwards, in pixels a second. Negative draws them in.
        float lift = 0;    ///< Upwards, in pixels a second each second.
        float seconds = 1; ///< The longest life.
        float size = 1;    ///< In pixels of the art.
    };

    void burst(Float2 centre, const Spray& spray, int count) {
        for (int index = 0; index < count; ++index) {
            const Float2 outwards = heading(chance() * fullTurn);
            m_sparks.push_back({centre + outwards * spray.spread, outwards * spray.speed * (0.35F + 0.65F * chance()),
                                spray.lift, spray.seconds * (0.5F + 0.5F * chance()), spray.size, spray.colour});
        }
    }

    /// Call each frame for a steady stream, with the number expected in that frame, which may be a fraction.
    void trickle(Float2 centre, const Spray& spray, float expected) {
        burst(centre, spray, floored(expected + chance()));
    }

    void advance(float elapsed) {
        for (Spark& spark : m_sparks) {
            spark.velocity *= 1 - easing(3, elapsed);
            spark.velocity.y -= spark.lift * elapsed;
            spark.position += spark.velocity * elapsed;
            spark.secondsLeft -= elapsed;
        }
        std::erase_if(m_sparks, [](const Spark& spark) { return spark.secondsLeft <= 0; });
    }

    void draw(sf::RenderTarget& target, const Camera& camera, float dimming,
              const sf::BlendMode& blend = sf::BlendAdd) {
        for (const Spark& spark : m_sparks) {
            const float life = saturate(spark.secondsLeft * 3);
            const float side = std::ceil(camera.zoom() * spark.size * (0.4F + 0.6F * life));
            m_mesh.addRectangle(camera.toWindow(spark.position), {side, side}, faded(spark.colour, life * dimming));
        }
        m_mesh.flush(target, nullptr, blend);
    }

private:
    struct Spark {
        Float2 position;
        Float2 velocity;
        float lift = 0;
        float secondsLeft = 0;
        float size = 1;
        sf::Color colour;
    };

    float chance() {
        m_state = scatter(m_state, ++m_draws, 0);
        return real(m_state % 1024) / 1024;
    }

    std::vector<Spark> m_sparks;
    std::uint16_t m_draws = 0;
    int m_state = 0;
    Mesh m_mesh;
};

} // namespace mazerace::client
