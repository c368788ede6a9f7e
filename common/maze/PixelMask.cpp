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

PixelMask::PixelMask(const Grid<TileShape>& shapes) : PixelMask(shapes.size()) {
    std::size_t slots = m_shapes.size();
    forEachTile(size(), [&](Tile tile) { slots += shapes[tile] != solidShape && shapes[tile] != openShape ? 1U : 0U; });
    m_shapes.reserve(slots);
    forEachTile(size(), [&](Tile tile) { setShape(tile, shapes[tile]); });
}

void PixelMask::setShape(Tile tile, const TileShape& shape) {
    Slot& slot = m_slots[tile];
    if (slot > openSlot) {
        m_shapes[slot] = shape;
    } else if (shape == openShape) {
        slot = openSlot;
    } else if (shape == solidShape) {
        slot = solidSlot;
    } else {
        slot = static_cast<Slot>(m_shapes.size());
        m_shapes.push_back(shape);
    }
}

void PixelMask::set(Pixel pixel, bool solid) {
    const auto y = static_cast<std::size_t>(pixel.y & (tilePixels - 1));
    const std::uint16_t bit = shapeOfPixel(pixel)[y];
    TileShape rows = shape(tileOf(pixel));
    rows[y] = static_cast<std::uint16_t>(solid ? rows[y] | bit : rows[y] & ~bit);
    setShape(tileOf(pixel), rows);
}

} // namespace mazerace
