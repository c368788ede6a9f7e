// The picture that goes with each thing that happens to the own racer, or in a fight: sparks, ripples, a flash of
// light, a shake. Also the steady trickles: the torch's sparks, the dust of footsteps and a ship's exhaust.
#pragma once

#include "client/core/Witness.hpp"
#include "client/render/Blasts.hpp"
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

    /// A dying boss's sparks and explosions, for a frame in which its throes rise `from` one share of 1 `to` another.
    void convulse(const SceneEnemy& boss, float from, float to, float elapsed);

    /// Its end, in which its `body` may fly apart.
    void finish(const SceneEnemy& boss, const Sprites::Piece& body);

    /// Of a boss that goes from one place to another without crossing the space between.
    void blink(Float2 from, Float2 to, sf::Color colour);

    /// Call in each frame. `strength` is 1 for a steady burn.
    void exhaust(Float2 nozzle, float bearing, float strength, float elapsed);

    /// Call after it, to put out the exhaust that has met a wall.
    void confine(const PixelMask& mask);

    /// A line that hangs in the air for a moment.
    void wake(Float2 from, Float2 to, sf::Color colour);

    void wreck(Float2 centre, int livery, float facing);

    /// For a prize or a checkpoint.
    void celebrate(Float2 centre, sf::Color colour);

    /// At the far end of a teleporter's trip.
    void arrive(Float2 feet);

    /// Sparks that rise from something that shines. `strength` runs from 0 to 1.
    void shimmer(Float2 centre, sf::Color colour, float strength, float elapsed);

    void advance(const Scene& scene, Gait gait, float elapsed);

    /// Moves on what is under way, and adds nothing.
    void drift(float elapsed);

    /// For a viewer who has crossed the seam.
    void shift(Float2 by);

    /// How far to jolt the camera, in the maze's pixels.
    Float2 shake() const;

    void shine(Lighting& lighting, const PixelMask& mask, bool steady) const;
    void addSprites(Sprites& sprites, const Viewing& viewing) const;
    void drawOnGround(sf::RenderTarget& target, const Camera& camera, float dimming);
    void drawInAir(sf::RenderTarget& target, const Camera& camera, float dimming);

private:
    struct Ripple {
        Float2 centre;
        sf::Color colour;
        float radius = 0;
        float seconds = 0;
        float progress = 0; ///< From 0 to 1. It waits while this is negative.
    };

    /// Points that float up from where they were won.
    struct Bonus {
        Float2 centre;
        int points = 0;
        sf::Color colour;
        float progress = 0;
    };

    void reactToHaunting(const Incident& incident, const Fray& fray);
    void reactInSight(const Incident& incident, const Fray& fray, const Viewing& viewing);
    void reactToStrike(const Incident& incident, sf::Color light);
    void bounce(const Incident& incident);
    void explode(Float2 centre, float size, sf::Color debris);

    /// False, with no picture, if there is no armour there for a shot to glance off.
    bool ricochet(Float2 where, const Fray& fray);

    /// A longer shake is also a harder one.
    void jolt(float seconds) { m_shakeSeconds = std::max(m_shakeSeconds, seconds); }

    Particles m_sparks;
    Particles m_debris; ///< It covers what is behind it, where sparks add their light.
    Particles m_dust;
    Particles m_smoke; ///< It covers the ground, and lies behind every sprite.
    Blasts m_blasts;
    std::vector<Ripple> m_ripples;
    std::vector<Bonus> m_bonuses;
    float m_shakeSeconds = 0;
    int m_footfalls = 0;
    Mesh m_mesh;
};

} // namespace mazerace::client
