// The pictures and the font, read from the assets folder and checked. Nothing here needs a window or a graphics
// context, so a broken installation can be reported anywhere. docs/art.md gives the layout of each sheet.
#pragma once

#include "client/render/EnemyLooks.hpp"
#include "common/base/Result.hpp"

#include <SFML/Graphics/Font.hpp>
#include <SFML/Graphics/Image.hpp>

#include <array>
#include <filesystem>
#include <memory>

namespace mazerace::client {

constexpr int themeCount = 10;
constexpr int faceHeight = 9; ///< How many of a wall's lowest pixels are its front face.

constexpr int racerShapes = 8;
constexpr int racerWidth = 16;
constexpr int racerHeight = 24;
constexpr int shipCell = 20;
constexpr int shipFacings = 32;

struct Art {
    std::array<sf::Image, themeCount> themes;
    sf::Image racers;
    sf::Image objects;
    sf::Image gear;
    sf::Image ships;
    sf::Image relics;
    sf::Image fire;
    sf::Image haunt;
    std::array<sf::Image, enemyLooks.size()> enemies;
    sf::Image icon;
    std::string fontBytes; ///< The font goes on reading these.
    sf::Font font;

    const sf::Image& theme(int index) const { return themes.at(static_cast<std::size_t>(index) % themes.size()); }
};

/// The error names the first file that is missing, unreadable or of the wrong size.
Result<std::unique_ptr<Art>> loadArt(const std::filesystem::path& folder);

} // namespace mazerace::client
