// The pictures and the font, read from the assets folder and checked. Nothing here needs a window or a graphics
// context, so a broken installation can be reported anywhere. The docstrings in scripts/art give each sheet's layout.
#pragma once

#include "client/render/Maths.hpp"
#include "common/base/Result.hpp"
#include "common/text/Font.hpp"

#include <SFML/Graphics/Image.hpp>

#include <array>
#include <chrono>
#include <filesystem>
#include <memory>

namespace mazerace::client {

constexpr int themeCount = 10;
constexpr int faceHeight = 9; ///< How many of a wall's lowest pixels are its front face.

/// A file of sprites, and its place in the atlas.
struct Sheet {
    std::string file;
    Pixel size;
    Pixel corner;

    sf::FloatRect part(Pixel at, Pixel extent) const { return {real(corner + at), real(extent)}; }
    /// Of a row of squares, whose `top` is in pixels.
    sf::FloatRect cell(int column, int top, int side = tilePixels) const {
        return part({column * side, top}, {side, side});
    }
};

/// Call before main(), to initialise a constant. Every sheet that is declared is checked and packed by loadArt().
Sheet declareSheet(std::string file, Pixel size);

struct Art {
    std::array<sf::Image, themeCount> themes;
    sf::Image atlas;
    sf::Image icon;
    text::Font font{std::chrono::milliseconds(50)}; ///< A race does not wait for the system's fonts.

    const sf::Image& theme(int index) const { return themes.at(static_cast<std::size_t>(index) % themes.size()); }
};

/// The error names the first file that is missing, unreadable or of the wrong size.
Result<std::unique_ptr<Art>> loadArt(const std::filesystem::path& folder);

} // namespace mazerace::client
