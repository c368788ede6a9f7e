#include "client/sfml/Graphics.hpp"

#include <SFML/Window/VideoMode.hpp>

namespace mazerace::client::sfml {

sf::Image imageOf(sf::Vector2u size, const std::uint8_t* rgba) {
    return {size, rgba};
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
