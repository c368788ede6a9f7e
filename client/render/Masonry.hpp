// Dresses the wall mask in a theme: decides for each pixel whether it is floor, a wall's front face, its rim or its
// top, and gives it a colour. Every solid pixel is painted as wall and no other is, so what looks like wall blocks.
#pragma once

#include "client/render/Maths.hpp"
#include "client/render/Raster.hpp"

#include <SFML/Graphics/Image.hpp>

namespace mazerace::client {

struct Texel {
    sf::Color plain; ///< Under white light.
    sf::Color cold;  ///< As it is remembered.
    bool glows = false;
};

class Masonry {
public:
    /// The salt moves the patterns and landmarks, so that no two mazes are dressed alike.
    Masonry(const sf::Image& theme, int salt);

    /// Fills the whole raster. A pixel depends on the mask up to one tile away.
    void paint(const PixelMask& mask, Raster<Texel>& texels) const;

    Rgb torchColour() const;

private:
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
};

} // namespace mazerace::client
