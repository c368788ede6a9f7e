#include "client/render/Drawing.hpp"

#include <SFML/Graphics/Vertex.hpp>
#include <SFML/Window/Context.hpp>

#include <cstddef>

namespace mazerace::client {

void flush(sf::RenderTarget& target, Mesh& mesh, const sf::Texture* texture, const sf::BlendMode& blend) {
    static_assert(sizeof(Vertex) == sizeof(sf::Vertex) && offsetof(Vertex, colour) == offsetof(sf::Vertex, color) &&
                  offsetof(Vertex, source) == offsetof(sf::Vertex, texCoords));
    sf::RenderStates states(blend);
    states.texture = texture;
    target.draw(reinterpret_cast<const sf::Vertex*>(mesh.vertices().data()), mesh.vertices().size(),
                sf::PrimitiveType::Triangles, states);
    mesh.clear();
}

void flushGround(sf::RenderTarget& target, Mesh& mesh, const sf::Texture& texture) {
    flush(target, mesh, &texture, sf::BlendNone);
    if (static const auto start = sf::Context::getFunction("glFlush"); start != nullptr) {
        start();
    }
}

void upload(sf::Texture& texture, const Image& image, Pixel corner) {
    sfml::update(texture, reinterpret_cast<const std::uint8_t*>(image.data()), unsignedOf(image.area().size()),
                 unsignedOf(corner));
}

sf::Image sfmlImage(const Image& image) {
    return sfml::imageOf(unsignedOf(image.area().size()), reinterpret_cast<const std::uint8_t*>(image.data()));
}

} // namespace mazerace::client
