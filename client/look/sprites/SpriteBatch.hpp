// Everything that stands or lies on the ground. Sprites are added in any order, and drawn from the back to the front
// with their shadows beneath and their halos above. They are placed to the window's pixel, not the art's.
#pragma once

#include "client/look/Camera.hpp"
#include "client/look/sprites/Atlas.hpp"

namespace mazerace::client {

// Depths for what lies flat, behind anything that stands or casts a shadow, and for what is in front of it all.
constexpr float floorDepth = -2;
constexpr float shadowDepth = -1;
constexpr float overheadDepth = 1e6F;

/// Where a thing is held, from the feet.
inline Float2 gripOffset(float aim) {
    return Float2(0, -2) + heading(aim) * 3.0F;
}

class SpriteBatch {
public:
    /// One picture of the atlas.
    struct Piece {
        float depth = 0;
        Float2 centre;
        Rect source;
        Rgba tint = white;
        Float2 scale{1, 1}; ///< Negative mirrors it.
        float angle = 0;    ///< Radians, clockwise.
        bool blank = false; ///< Only its shape, filled with the tint.
        Float2 velocity;
    };

    /// A halo's source is a round glow of this size, which is in no sheet.
    static constexpr int haloPixels = 64;

    /// Of what is added next, in pixels a second. A browser moves sprites on by it between the frames that it is sent.
    void setVelocity(Spot velocity) { m_velocity = real(velocity); }

    /// Holds the glow of flames steady.
    void setSteady(bool steady) { m_steady = steady; }
    bool steady() const { return m_steady; }

    /// The `wash` is a colour to lay over its body, as for a hit.
    void addRacer(const SceneRacer& racer, WalkCycle walkCycle, float opacity, float seconds, Rgba wash = transparent);

    void addHalo(Float2 centre, float radius, Rgba colour);

    /// A halo that is longer than it is wide.
    void addBeam(Float2 centre, Float2 radii, float angle, Rgba colour);

    /// A wheel of them.
    void addRays(Float2 centre, int count, float length, Rgba colour, float seconds);

    void addShadow(Float2 centre, float scale, float opacity);
    void add(const Piece& piece);

    /// And over it, its shape filled with the `wash`.
    void addWashed(Piece piece, Rgba wash);

    /// From the back to the front.
    const std::vector<Piece>& pieces() const { return m_pieces; }
    const std::vector<Piece>& halos() const { return m_halos; }

    void clear() {
        m_pieces.clear();
        m_halos.clear();
        m_velocity = {};
    }

private:
    void addHands(const SceneRacer& racer, WalkCycle walkCycle, float opacity, float seconds);

    std::vector<Piece> m_pieces;
    std::vector<Piece> m_halos;
    Float2 m_velocity;
    bool m_steady = false;
};

} // namespace mazerace::client
