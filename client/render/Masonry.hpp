// Dresses the wall mask in a theme: decides for each pixel whether it is floor, a wall's front face, its rim or its
// top, and gives it a colour. Every solid pixel is painted as wall and no other is, so what looks like wall blocks.
#pragma once

#include "client/render/Maths.hpp"
#include "client/render/Raster.hpp"

#include <SFML/Graphics/Image.hpp>

namespace mazerace::client {

struct Texel {
    enum class Kind : std::uint8_t { Stone, Top, Glowing };

    sf::Color plain; ///< Under white light.
    sf::Color cold;  ///< As it is remembered.
    Kind kind = Kind::Stone;
};

class Masonry {
public:
    /// The salt moves the patterns and landmarks, so that no two mazes are dressed alike.
    Masonry(const sf::Image& theme, int salt);

    /// How far from a pixel the mask can change its look.
    static constexpr int reach = 3 * tilePixels;

    /// Fills the whole raster, and adds the light of the landmarks that glow.
    void paint(const PixelMask& mask, Raster<Texel>& texels) const;

    /// One pixel, without that light.
    Texel texel(const PixelMask& mask, Pixel at) const;

    Rgb torchColour() const;

private:
    static constexpr int floorLandmarks = 8;
    static constexpr int faceLandmarks = 5;

    /// Which cell of the sheet adorns a tile's floor or its face, if any does.
    std::optional<int> floorLandmark(Tile tile) const;
    std::optional<int> faceLandmark(Tile tile) const;
    void addGlow(const PixelMask& mask, Pixel origin, int landmark, Raster<Texel>& texels) const;

    sf::Color sheet(int x, int y) const;
    sf::Color swatch(int index) const;
    Texel floor(const PixelMask& mask, Pixel at) const;
    Texel face(const PixelMask& mask, Pixel at, int height) const;
    Texel top(const PixelMask& mask, Pixel at) const;
    Texel shaded(sf::Color colour, float shade, float recall) const;

    const sf::Image* m_theme;
    int m_salt;
    Pixel m_shift;
    Rgb m_memory;
    std::array<Rgb, floorLandmarks + faceLandmarks> m_glows; ///< The light that each landmark casts.
};

/// The same for a maze in the race and in the reveal, so that its landmarks can be recognised.
constexpr int saltOf(int floorSerial, int mazeIndex) {
    return scatter(floorSerial, mazeIndex, 0);
}

} // namespace mazerace::client
