// What SFML 2 and 3 spell differently about images, textures and the window. Each has a source file.
#pragma once

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Window/Window.hpp>

#include <cstdint>

namespace mazerace::client::sfml {

sf::Image imageOf(sf::Vector2u size, const std::uint8_t* rgba);

/// What it showed is lost. False if the size is zero, or too much for the graphics card.
[[nodiscard]] bool resize(sf::Texture& texture, sf::Vector2u size);
void update(sf::Texture& texture, const std::uint8_t* rgba, sf::Vector2u size, sf::Vector2u corner);

/// These close the window first, if it is open.
void openWindowed(sf::Window& window, const sf::String& title, sf::Vector2u size);
void openFullscreen(sf::Window& window, const sf::String& title);
void setIcon(sf::Window& window, const sf::Image& icon);

} // namespace mazerace::client::sfml
