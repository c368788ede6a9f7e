#include "common/maze/PixelMask.hpp"

namespace mazerace {

Pixel nearestPixel(const TileShape& shape, Pixel wanted) {
    if (hasPixel(shape, wanted)) {
        return wanted;
    }
    Pixel best{-4 * tilePixels, 0};
    forEachTile({tilePixels, tilePixels}, [&](Tile at) {
        const Pixel pixel{at.x, at.y};
        if (hasPixel(shape, pixel) && lengthSquared(pixel - wanted) < lengthSquared(best - wanted)) {
            best = pixel;
        }
    });
    return best;
}

void PixelMask::set(Pixel pixel, bool solid) {
    const auto y = static_cast<std::size_t>(pixel.y & (tilePixels - 1));
    const std::uint16_t bit = shapeOfPixel(pixel)[y];
    std::uint16_t& row = m_shapes[tileOf(pixel)][y];
    row = static_cast<std::uint16_t>(solid ? row | bit : row & ~bit);
}

} // namespace mazerace
