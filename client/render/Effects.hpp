// The picture that goes with each thing that happens to the own racer, or in a fight: sparks, ripples, a flash of
// light, a shake. Also the steady trickles: the torch's sparks and the dust of footsteps.
#pragma once

#include "client/core/Witness.hpp"
#include "client/render/Lighting.hpp"
#include "client/render/Particles.hpp"
#include "client/render/Sprites.hpp"
#include "client/render/Viewing.hpp"

namespace mazerace::client {

class Effects {
public:
    void react(const Cue& cue, const ModeTraits& traits);

    /// What happens in the dark has no picture.
    void react(const Incident& incident, const Fray& fray, const Viewing& viewing);

    /// The sparks of a boss. They pour out as its `throes` rise from 0 to 1.
    void smoulder(Float2 feet, sf::Color colour, float throes, float elapsed);

    /// Its end.
    void shatter(Float2 feet, sf::Color colour, sf::Color debris);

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

    void reactInSight(const Incident& incident, const Fray& fray, const Viewing& viewing);

    /// A longer shake is also a harder one.
    void jolt(float seconds) { m_shakeSeconds = std::max(m_shakeSeconds, seconds); }

    Particles m_sparks;
    Particles m_debris; ///< It covers what is behind it, where sparks add their light.
    Particles m_dust;
    std::vector<Ripple> m_ripples;
    float m_shakeSeconds = 0;
    int m_footfalls = 0;
    Mesh m_mesh;
};

} // namespace mazerace::client
