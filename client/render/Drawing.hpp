// Hands what client/look has gathered to SFML.
#pragma once

#include "client/look/sprites/Mesh.hpp"
#include "client/look/sprites/Sheets.hpp"
#include "client/sfml/Graphics.hpp"

#include <SFML/Graphics/RenderTarget.hpp>

namespace mazerace::client {

template <typename Number>
Float2 real(sf::Vector2<Number> vector) {
    return {real(vector.x), real(vector.y)};
}

inline sf::Vector2u unsignedOf(Pixel pixel) {
    return {static_cast<unsigned>(pixel.x), static_cast<unsigned>(pixel.y)};
}

inline sf::FloatRect sfmlRect(Float2 corner, Float2 size) {
    return {{corner.x, corner.y}, {size.x, size.y}};
}

/// Draws what has been gathered, and forgets it.
void flush(sf::RenderTarget& target, Mesh& mesh, const sf::Texture* texture = nullptr,
           const sf::BlendMode& blend = sf::BlendAlpha);

/// The same for what is large and opaque. The driver starts on it at once, while the rest of the frame is made.
void flushGround(sf::RenderTarget& target, Mesh& mesh, const sf::Texture& texture);

/// Copies an image into a part of a texture.
void upload(sf::Texture& texture, const Image& image, Pixel corner = {});
sf::Image sfmlImage(const Image& image);

} // namespace mazerace::client
