#include "client/sfml/Graphics.hpp"

#include <SFML/Window/VideoMode.hpp>

#include <tuple>

namespace mazerace::client::sfml {

sf::Vector2f cornerOf(const sf::FloatRect& rectangle) {
    return rectangle.position;
}

sf::Vector2f sizeOf(const sf::FloatRect& rectangle) {
    return rectangle.size;
}

sf::Image filledImage(sf::Vector2u size, sf::Color colour) {
    return sf::Image(size, colour);
}

sf::Image imageOf(sf::Vector2u size, const std::uint8_t* rgba) {
    return {size, rgba};
}

sf::Color pixelOf(const sf::Image& image, sf::Vector2u at) {
    return image.getPixel(at);
}

void paste(sf::Image& image, const sf::Image& part, sf::Vector2u corner) {
    std::ignore = image.copy(part, corner); // It fails only if there is nothing to copy.
}

bool resize(sf::Texture& texture, sf::Vector2u size) {
    return texture.resize(size);
}

void update(sf::Texture& texture, const std::uint8_t* rgba, sf::Vector2u size, sf::Vector2u corner) {
    texture.update(rgba, size, corner);
}

void openWindowed(sf::Window& window, const sf::String& title, sf::Vector2u size) {
    window.create(sf::VideoMode(size), title);
}

void openFullscreen(sf::Window& window, const sf::String& title) {
    window.create(sf::VideoMode::getDesktopMode(), title, sf::State::Fullscreen);
}

void setIcon(sf::Window& window, const sf::Image& icon) {
    window.setIcon(icon.getSize(), icon.getPixelsPtr());
}

} // namespace mazerace::client::sfml
