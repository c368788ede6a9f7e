// Everything that stands or lies on the ground. Sprites are added in any order, and drawn from the back to the front
// with their shadows beneath and their halos above. They are placed to the window's pixel, not the art's.
#pragma once

#include "client/render/Art.hpp"
#include "client/render/Camera.hpp"
#include "client/render/Mesh.hpp"

#include <SFML/Graphics/Texture.hpp>

namespace mazerace::client {

/// Which way a racer faces and how far it has walked, which is all that its animation needs.
struct Gait {
    enum class Facing { Right, Down, Left, Up };

    Facing facing = Facing::Down;
    float walked = 0; ///< Pixels since it last stood still.

    void advance(Float2 velocity, float elapsed);
};

/// Where both sheets lie in the one texture, for whoever shows a sprite outside the maze.
sf::FloatRect racerFrame(int livery, Gait gait, bool cloth);
sf::FloatRect coinFrame(float turns);
sf::FloatRect torchFrame(float seconds);
sf::FloatRect teleporterFrame(float seconds);
sf::FloatRect exitFrame(float opened);

class Sprites {
public:
    /// How an object appears in this frame.
    struct Look {
        float opacity = 1;
        float lit = 1;    ///< 0 when it is only remembered, and so dim and still.
        float opened = 0; ///< How far an exit or a chest has swung open.
    };

    explicit Sprites(const Art& art);

    const sf::Texture& texture() const { return m_texture; }

    /// Holds the glow of flames steady.
    void setSteady(bool steady) { m_steady = steady; }

    void addRacer(const SceneRacer& racer, Gait gait, float opacity, float seconds);
    void addObject(const SceneObject& object, Look look, float seconds);
    void addHalo(Float2 centre, float radius, sf::Color colour);

    /// Draws what has been added, and forgets it.
    void draw(sf::RenderTarget& target, const Camera& camera, float dimming);

private:
    struct Piece {
        float depth = 0;
        Float2 corner;
        Float2 size;
        sf::FloatRect source;
        sf::Color tint;
    };

    void add(float depth, Float2 centre, sf::FloatRect source, sf::Color tint);
    void flush(std::vector<Piece>& pieces, const Camera& camera, float dimming);

    sf::Texture m_texture;
    sf::Texture m_haloTexture;
    std::vector<Piece> m_pieces;
    std::vector<Piece> m_halos;
    Mesh m_mesh;
    bool m_steady = false;
};

} // namespace mazerace::client
