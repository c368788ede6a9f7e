// Everything that stands or lies on the ground. Sprites are added in any order, and drawn from the back to the front
// with their shadows beneath and their halos above. They are placed to the window's pixel, not the art's.
#pragma once

#include "client/render/Camera.hpp"
#include "client/render/sprites/Atlas.hpp"
#include "client/render/sprites/Mesh.hpp"

#include <SFML/Graphics/Texture.hpp>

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
        sf::FloatRect source;
        sf::Color tint = sf::Color::White;
        Float2 scale{1, 1}; ///< Negative mirrors it.
        float angle = 0;    ///< Radians, clockwise.
        bool blank = false; ///< Only its shape, filled with the tint.
    };

    explicit SpriteBatch(const Art& art);

    const sf::Texture& texture() const { return m_texture; }

    /// Holds the glow of flames steady.
    void setSteady(bool steady) { m_steady = steady; }
    bool steady() const { return m_steady; }

    /// The `wash` is a colour to lay over its body, as for a hit.
    void addRacer(const SceneRacer& racer, WalkCycle walkCycle, float opacity, float seconds,
                  sf::Color wash = sf::Color::Transparent);

    void addHalo(Float2 centre, float radius, sf::Color colour);

    /// A halo that is longer than it is wide.
    void addBeam(Float2 centre, Float2 radii, float angle, sf::Color colour);

    /// A wheel of them.
    void addRays(Float2 centre, int count, float length, sf::Color colour, float seconds);

    void addShadow(Float2 centre, float scale, float opacity);
    void add(const Piece& piece);

    /// And over it, its shape filled with the `wash`.
    void addWashed(Piece piece, sf::Color wash);

    /// Draws what has been added, and forgets it.
    void draw(sf::RenderTarget& target, const Camera& camera, float dimming);

private:
    void addHands(const SceneRacer& racer, WalkCycle walkCycle, float opacity, float seconds);
    void gather(const Piece& piece, const Camera& camera, float dimming);

    sf::Texture m_texture;
    sf::Texture m_blankTexture; ///< The same shapes, in white.
    sf::Texture m_haloTexture;
    std::vector<Piece> m_pieces;
    std::vector<Piece> m_halos;
    Mesh m_mesh;
    bool m_steady = false;
};

} // namespace mazerace::client
