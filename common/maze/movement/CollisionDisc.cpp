#include "common/maze/movement/CollisionDisc.hpp"

#include <algorithm>
#include <utility>

namespace mazerace {

bool CollisionDisc::fits(const PixelMask& mask, Pixel centre) const {
    const Pixel corner = centre - Pixel{m_radius, m_radius};
    if (const Tile first = tileOf(corner), last = tileOf(centre + Pixel{m_radius, m_radius});
        mask.plainlyOpen(first) && mask.plainlyOpen(last) && mask.plainlyOpen({first.x, last.y}) &&
        mask.plainlyOpen({last.x, first.y})) {
        return true;
    }
    const Pixel inTile = corner - cornerOf(tileOf(corner));
    const std::size_t rows = rowIndex(m_radius) + 1;
    std::uint32_t overlap = 0;
    std::size_t row = 0;
    auto y = static_cast<std::size_t>(inTile.y);
    for (Tile tile = tileOf(corner); row < rows; ++tile.y, y = 0) {
        const TileShape& left = mask.shape(tile);
        const TileShape& right = mask.shape(tile + Tile{1, 0});
        for (; y < left.size() && row < rows; ++y, ++row) {
            overlap |= (left[y] | std::uint32_t{right[y]} << 16U) >> inTile.x & m_rows[row];
        }
    }
    return overlap == 0;
}

TileShape CollisionDisc::roomIn(const PixelMask& mask, Tile tile) const {
    if (mask.shape(tile) == solidShape) {
        return openShape;
    }
    TileShape room = solidShape;
    for (int down = -1; down <= 1; ++down) {
        if (mask.plainlyOpen(tile + Tile{-1, down}) && mask.plainlyOpen(tile + Tile{0, down}) &&
            mask.plainlyOpen(tile + Tile{1, down})) {
            continue;
        }
        const TileShape& left = mask.shape(tile + Tile{-1, down});
        const TileShape& middle = mask.shape(tile + Tile{0, down});
        const TileShape& right = mask.shape(tile + Tile{1, down});
        const int top = down * tilePixels;
        for (int y = std::max(top, -m_radius); y < std::min(top, m_radius) + tilePixels; ++y) {
            const auto row = static_cast<std::size_t>(y - top);
            const std::uint64_t walls =
                left[row] | std::uint64_t{middle[row]} << 16U | std::uint64_t{right[row]} << 32U;
            // For each half width, the pixels that have a wall of this row that near.
            std::array<std::uint64_t, maxRadius + 1> near{walls};
            for (std::size_t half = 1; std::cmp_less_equal(half, m_radius); ++half) {
                near[half] = near[half - 1] | walls << half | walls >> half;
            }
            for (int centre = std::max(0, y - m_radius); centre <= std::min(tilePixels - 1, y + m_radius); ++centre) {
                room[static_cast<std::size_t>(centre)] &=
                    static_cast<std::uint16_t>(~(near[m_halfWidths[rowIndex(y - centre)]] >> 16U));
            }
        }
    }
    return room;
}

void spread(TileShape& reached, const TileShape& room) {
    for (TileShape before{}; before != reached;) {
        before = reached;
        for (std::size_t y = 0; y < reached.size(); ++y) {
            const int row = reached[y];
            const int around = (y > 0 ? reached[y - 1] : 0) | (y + 1 < reached.size() ? reached[y + 1] : 0);
            reached[y] = static_cast<std::uint16_t>((row | row << 1 | row >> 1 | around) & room[y]);
        }
    }
}

} // namespace mazerace
