// Sparks: specks of light that fly, slow down and fade. They are for show, and most pass through walls.
#pragma once

#include "client/look/Camera.hpp"
#include "client/look/sprites/Mesh.hpp"

namespace mazerace::client {

class Particles {
public:
    struct Spray {
        Rgba colour;
        float spread = 0;  ///< How far from the centre they start.
        float speed = 0;   ///< Outwards, in pixels a second. Negative draws them in.
        float lift = 0;    ///< Upwards, in pixels a second each second.
        float seconds = 1; ///< The longest life.
        float size = 1;    ///< In pixels of the art.
        float bearing = 0; ///< The middle of the `arc` through which they leave.
        float arc = fullTurn;
        float streak = 0;           ///< For how many seconds of its flight each leaves a line.
        std::optional<Rgba> cooled; ///< The colour that they end in.
        bool confined = false;      ///< They go out at a wall.
    };

    struct Spark {
        Float2 position;
        Float2 velocity;
        float seconds = 0;
        float secondsLeft = 0;
        Spray spray;
    };

    void burst(Float2 centre, const Spray& spray, int count) {
        for (int index = 0; index < count; ++index) {
            const Float2 outwards = heading(spray.bearing + (chance() - 0.5F) * spray.arc);
            const float seconds = spray.seconds * (0.5F + 0.5F * chance());
            m_sparks.push_back({centre + outwards * spray.spread, outwards * spray.speed * (0.35F + 0.65F * chance()),
                                seconds, seconds, spray});
        }
    }

    /// Call each frame for a steady stream, with the number expected in that frame, which may be a fraction.
    void trickle(Float2 centre, const Spray& spray, float expected) {
        burst(centre, spray, floored(expected + chance()));
    }

    void advance(const PixelMask& mask, float elapsed) {
        const float drag = easing(3, elapsed);
        for (Spark& spark : m_sparks) {
            spark.velocity *= 1 - drag;
            spark.velocity.y -= spark.spray.lift * elapsed;
            spark.position += spark.velocity * elapsed;
            spark.secondsLeft -= elapsed;
        }
        std::erase_if(m_sparks, [&](const Spark& spark) {
            return spark.secondsLeft <= 0 || (spark.spray.confined && mask.solid(pixelAt(spark.position)));
        });
    }

    void shift(Float2 by) {
        for (Spark& spark : m_sparks) {
            spark.position += by;
        }
    }

    /// For a browser, which flies them itself.
    std::vector<Spark> take() { return std::exchange(m_sparks, {}); }

    void addTo(Mesh& mesh, const Camera& camera, float dimming) const {
        for (const Spark& spark : m_sparks) {
            const float life = saturate(spark.secondsLeft * 3);
            const float side = std::ceil(camera.zoom() * spark.spray.size * (0.4F + 0.6F * life));
            const Rgba colour = faded(colourOf(spark), life * dimming);
            const Float2 at = camera.toWindow(spark.position);
            if (spark.spray.streak > 0) {
                mesh.addLine(at - spark.velocity * (spark.spray.streak * camera.zoom()), at, side, colour);
            } else {
                mesh.addRectangle(at - snapped(Float2(side, side) / 2.0F), {side, side}, colour);
            }
        }
    }

private:
    static Rgba colourOf(const Spark& spark) {
        const Rgba fresh = spark.spray.colour;
        const Rgba cooled = spark.spray.cooled.value_or(fresh);
        const float heat = spark.secondsLeft / spark.seconds;
        return toColour(mix(toRgb(cooled), toRgb(fresh), heat * heat), mix(real(cooled.a), real(fresh.a), heat) / 255);
    }

    float chance() {
        m_state = scatter(m_state, ++m_draws, 0);
        return real(m_state % 1024) / 1024;
    }

    std::vector<Spark> m_sparks;
    std::uint16_t m_draws = 0;
    int m_state = 0;
};

} // namespace mazerace::client
