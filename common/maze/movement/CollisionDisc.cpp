#include "common/maze/movement/CollisionDisc.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <utility>

namespace mazerace {

namespace {

/// A disc's pixels, a row each from the top, after a tile's height of empty rows. Bit 0 is the leftmost.
using PaddedRows = std::array<std::uint16_t, std::size_t{3} * tilePixels>;

constexpr auto discRows = [] {
    std::array<PaddedRows, CollisionDisc::maxRadius + 1> discs{};
    for (int radius = 0; PaddedRows & rows : discs) {
        for (int y = -radius, row = tilePixels; y <= radius; ++y, ++row) {
            const int half = CollisionDisc(radius).halfWidth(y);
            rows.at(static_cast<std::size_t>(row)) =
                static_cast<std::uint16_t>(((2 << 2 * half) - 1) << (radius - half));
        }
        ++radius;
    }
    return discs;
}();

std::uint64_t fourRows(const std::uint16_t* first) {
    std::uint64_t rows = 0;
    std::memcpy(&rows, first, sizeof(rows));
    return rows;
}

/// Whether sixteen rows, moved `shift` pixels right, meet a wall of two tiles side by side.
bool overlaps(const std::uint16_t* rows, int shift, const TileShape& left, const TileShape& right) {
    const std::uint64_t staying = (0xffffU >> shift) * std::uint64_t{0x0001'0001'0001'0001}; // In the left tile.
    std::uint64_t overlap = 0;
    for (std::size_t y = 0; y < left.size(); y += 4) {
        const std::uint64_t disc = fourRows(rows + y);
        overlap |= ((disc & staying) << shift & fourRows(&left[y])) |
                   ((disc & ~staying) >> (tilePixels - shift) & fourRows(&right[y]));
    }
    return overlap != 0;
}

} // namespace

bool CollisionDisc::fits(const PixelMask& mask, Pixel centre) const {
    const Pixel corner = centre - Pixel{m_radius, m_radius};
    const Tile first = tileOf(corner);
    const Tile last = tileOf(centre + Pixel{m_radius, m_radius});
    const Pixel inTile = corner - cornerOf(first);
    const std::uint16_t* rows = discRows.at(static_cast<std::size_t>(m_radius)).data() + tilePixels - inTile.y;
    for (int y = first.y; y <= last.y; ++y, rows += tilePixels) {
        if (!(mask.plainlyOpen({first.x, y}) && mask.plainlyOpen({last.x, y})) &&
            overlaps(rows, inTile.x, mask.shape({first.x, y}), mask.shape({last.x, y}))) {
            return false;
        }
    }
    return true;
}

TileShape CollisionDisc::roomIn(const PixelMask& mask, Tile tile) const {
    if (mask.shape(tile) == solidShape) {
        return openShape;
    }
    std::array<std::size_t, maxRadius + 1> halfWidths{};
    for (int y = 0; y <= m_radius; ++y) {
        halfWidths.at(static_cast<std::size_t>(y)) = static_cast<std::size_t>(halfWidth(y));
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
                room[static_cast<std::size_t>(centre)] &= static_cast<std::uint16_t>(
                    ~(near[halfWidths[static_cast<std::size_t>(std::abs(y - centre))]] >> 16U));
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
