// A SpriteBatch with the textures to draw it.
#pragma once

#include "client/look/LayerStack.hpp"
#include "client/render/Art.hpp"
#include "client/render/Drawing.hpp"

namespace mazerace::client {

class SpriteRenderer : public SpriteBatch {
public:
    explicit SpriteRenderer(const Art& art);

    const sf::Texture& texture() const { return m_texture; }

    /// Draws what has been added, and forgets it.
    void draw(sf::RenderTarget& target, const Camera& camera, float dimming);

    /// The same, among all else that is above the ground in a maze.
    void draw(sf::RenderTarget& target, const Camera& camera, const LayerStack& layers, const ViewContext& viewing);

private:
    void gather(const Piece& piece, const Camera& camera, float dimming);

    sf::Texture m_texture;
    sf::Texture m_blankTexture; ///< The same shapes, in white.
    sf::Texture m_haloTexture;
    Mesh m_mesh;
};

} // namespace mazerace::client
