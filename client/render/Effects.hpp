// The picture that goes with each thing that happens to the own racer: sparks, ripples, a flash of light, a shake.
// Also the steady trickles: the torch's sparks and the dust of footsteps.
#pragma once

#include "client/render/Lighting.hpp"
#include "client/render/Particles.hpp"
#include "client/render/Sprites.hpp"

namespace mazerace::client {

class Effects {
public:
    void react(const Cue& cue);

    /// At the far end of a teleporter's trip.
    void arrive(Float2 feet);

    /// Sparks that rise from something that shines. `strength` runs from 0 to 1.
    void shimmer(Float2 centre, sf::Color colour, float strength, float elapsed);

    void advance(const Scene& scene, Gait gait, float elapsed);

    /// Moves on what is under way, and adds nothing.
    void drift(float elapsed);

    /// How far to jolt the camera, in the maze's pixels.
    Float2 shake() const;

    void shine(Lighting& lighting, const PixelMask& mask) const;
    void drawOnGround(sf::RenderTarget& target, const Camera& camera, float dimming);
    void drawInAir(sf::RenderTarget& target, const Camera& camera, float dimming);

private:
    struct Ripple {
        Float2 centre;
        sf::Color colour;
        float radius = 0;
        float seconds = 0;
        float progress = 0; ///< From 0 to 1.
    };

    Particles m_sparks;
    Particles m_dust;
    std::vector<Ripple> m_ripples;
    float m_shakeSeconds = 0;
    int m_footfalls = 0;
    Mesh m_mesh;
};

} // namespace mazerace::client
