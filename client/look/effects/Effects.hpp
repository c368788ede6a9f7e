// What the picture of an event is made of: particles, ripples, blasts and a shake of the camera.
#pragma once

#include "client/look/effects/Fireballs.hpp"
#include "client/look/effects/Particles.hpp"

namespace mazerace::client {

class Effects {
public:
    struct Ripple {
        Float2 centre;
        Rgba colour;
        float radius = 0;
        float seconds = 0;
        float progress = 0; ///< From 0 to 1. It waits while this is negative.
    };

    Particles sparks;
    Particles debris; ///< It covers what is behind it, where sparks add their light.
    Particles dust;
    Particles smoke; ///< It covers the ground, and lies behind every sprite.
    Fireballs fireballs;
    std::vector<Ripple> ripples;

    /// A longer shake is also a harder one.
    void jolt(float seconds) { m_shakeSeconds = std::max(m_shakeSeconds, seconds); }

    /// Sparks that rise from something that shines. `strength` runs from 0 to 1.
    void shimmer(Float2 centre, Rgba colour, float strength, float elapsed) {
        sparks.trickle(centre, {colour, 5, 3, 40, 1.3F}, 10 * strength * elapsed);
    }

    /// At the far end of a teleporter's trip.
    void arrive(Float2 feet);

    void advance(const PixelMask& mask, float elapsed);

    /// For a viewer who has crossed the seam.
    void shift(Float2 by);

    /// How far to jolt the camera, in the maze's pixels.
    Float2 shake() const;

    std::vector<Flare> flares(bool steady) const;
    void addRipples(Mesh& mesh, const Camera& camera, float dimming) const;

private:
    float m_shakeSeconds = 0;
};

} // namespace mazerace::client
