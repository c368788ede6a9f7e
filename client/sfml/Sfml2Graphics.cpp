#include "client/sfml/Graphics.hpp"

#include <SFML/Window/VideoMode.hpp>

namespace mazerace::client::sfml {

sf::Image imageOf(sf::Vector2u size, const std::uint8_t* rgba) {
    sf::Image image;
    image.create(size.x, size.y, rgba);
    return image;
}

bool resize(sf::Texture& texture, sf::Vector2u size) {
    return texture.create(size.x, size.y);
}

void update(sf::Texture& texture, const std::uint8_t* rgba, sf::Vector2u size, sf::Vector2u corner) {
    texture.update(rgba, size.x, size.y, corner.x, corner.y);
}

void openWindowed(sf::Window& window, const sf::String& title, sf::Vector2u size) {
    window.create({size.x, size.y}, title);
}

void openFullscreen(sf::Window& window, const sf::String& title) {
    window.create(sf::VideoMode::getDesktopMode(), title, sf::Style::Fullscreen);
}

void setIcon(sf::Window& window, const sf::Image& icon) {
    window.setIcon(icon.getSize().x, icon.getSize().y, icon.getPixelsPtr());
}

} // namespace mazerace::client::sfml
