// The only truth about walls: one bit a pixel, set where it is solid. Movement, sight and drawing all read it.
// Everything outside the mask is solid, unless it wraps: then its left edge joins its right, for every reader at once.
#pragma once

#include "common/base/Grid.hpp"
#include "common/maze/Wraparound.hpp"

namespace mazerace {

/// The pixels of one tile, a row each from the top. Bit 0 is the leftmost pixel.
using TileShape = std::array<std::uint16_t, tilePixels>;

constexpr TileShape openShape{};
constexpr TileShape solidShape = [] {
    TileShape shape{};
    shape.fill(0xffff);
    return shape;
}();

/// Of a pixel, only its place within its tile counts in these two.
constexpr bool hasPixel(const TileShape& shape, Pixel pixel) {
    return ((shape[static_cast<std::size_t>(pixel.y & (tilePixels - 1))] >> (pixel.x & (tilePixels - 1))) & 1) != 0;
}

constexpr TileShape shapeOfPixel(Pixel pixel) {
    TileShape shape{};
    shape[static_cast<std::size_t>(pixel.y & (tilePixels - 1))] =
        static_cast<std::uint16_t>(1 << (pixel.x & (tilePixels - 1)));
    return shape;
}

/// The set pixel that is nearest to `wanted`, both from the tile's corner. The shape must have one.
Pixel nearestPixel(const TileShape& shape, Pixel wanted);

constexpr int maxMazeTiles = 1024; ///< Along one side.

class PixelMask {
public:
    PixelMask() = default;

    /// Solid all over.
    explicit PixelMask(Tile size, bool wraps = false) : m_slots(size, solidSlot), m_wraps(wraps) {}
    explicit PixelMask(const Grid<TileShape>& shapes);

    Tile size() const { return m_slots.size(); }
    bool contains(Tile tile) const { return m_slots.contains(tile); }

    /// The reference lasts until the mask is changed.
    const TileShape& shape(Tile tile) const { return m_shapes[slotOf(tile)]; }

    /// For short cuts. It may be false of an open tile that once had some wall in it.
    bool plainlyOpen(Tile tile) const { return slotOf(tile) == openSlot; }

    void setShape(Tile tile, const TileShape& shape);
    void set(Pixel pixel, bool solid);

    bool wraps() const { return m_wraps; }
    void joinEdges() { m_wraps = true; }
    Lap lap() const { return {m_wraps ? size().x : 0}; }

    bool solid(Pixel pixel) const { return ((tileRow(pixel) >> (pixel.x & (tilePixels - 1))) & 1U) != 0; }

    /// Sixteen pixels from `left` rightwards, with `left` in bit 0.
    std::uint16_t row(Pixel left) const {
        const std::uint32_t both = tileRow(left) | tileRow({left.x + tilePixels, left.y}) << tilePixels;
        return static_cast<std::uint16_t>(both >> (left.x & (tilePixels - 1)));
    }

private:
    /// Where a tile's shape is kept. Most tiles share one of the first two, and any other belongs to one tile.
    using Slot = std::uint32_t;
    static constexpr Slot solidSlot = 0;
    static constexpr Slot openSlot = 1;

    std::uint32_t tileRow(Pixel pixel) const {
        return shape(tileOf(pixel))[static_cast<std::size_t>(pixel.y & (tilePixels - 1))];
    }

    Slot slotOf(Tile tile) const {
        if (contains(tile)) {
            return m_slots[tile];
        }
        return m_wraps && tile.y >= 0 && tile.y < size().y ? m_slots[lap().wrapped(tile)] : solidSlot;
    }

    Grid<Slot> m_slots;
    std::vector<TileShape> m_shapes{solidShape, openShape};
    bool m_wraps = false;
};

} // namespace mazerace
