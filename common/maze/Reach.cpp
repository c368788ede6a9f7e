#include "common/maze/Reach.hpp"

#include <optional>

namespace mazerace {
namespace {

constexpr std::size_t lastRow = tilePixels - 1;

/// The pixels of a tile where the body fits, sixteen at a time.
TileShape standingRoom(const PixelMask& mask, const Footprint& body, Tile tile) {
    const Pixel corner = cornerOf(tile);
    const int radius = body.radius();
    TileShape room = solidShape;
    for (int y = -radius; y < tilePixels + radius; ++y) {
        const std::uint32_t walls = mask.row({corner.x - radius, corner.y + y}) |
                                    std::uint32_t{mask.row({corner.x - radius + tilePixels, corner.y + y})} << 16U;
        for (int centre = std::max(0, y - radius); centre <= std::min(tilePixels - 1, y + radius); ++centre) {
            const int half = body.halfWidth(y - centre);
            for (int x = -half; x <= half; ++x) {
                room[static_cast<std::size_t>(centre)] &= static_cast<std::uint16_t>(~(walls >> (radius + x)));
            }
        }
    }
    return room;
}

/// Grows the reached pixels until they fill their part of the room.
void spread(TileShape& reached, const TileShape& room) {
    for (TileShape before{}; before != reached;) {
        before = reached;
        for (std::size_t y = 0; y <= lastRow; ++y) {
            const int row = reached[y];
            const int around = (y > 0 ? reached[y - 1] : 0) | (y < lastRow ? reached[y + 1] : 0);
            reached[y] = static_cast<std::uint16_t>((row | row << 1 | row >> 1 | around) & room[y]);
        }
    }
}

/// The pixels of the neighbouring tile that touch the reached ones.
TileShape across(const TileShape& reached, Tile step) {
    TileShape touched{};
    if (step.y != 0) {
        touched[step.y > 0 ? 0 : lastRow] = reached[step.y > 0 ? lastRow : 0];
        return touched;
    }
    for (std::size_t y = 0; y <= lastRow; ++y) {
        touched[y] = static_cast<std::uint16_t>(step.x > 0 ? reached[y] >> lastRow : reached[y] << lastRow);
    }
    return touched;
}

} // namespace

Reach::Reach(const PixelMask& mask, const Footprint& body, Pixel from) : m_reached(mask.size()) {
    Grid<std::optional<TileShape>> rooms(mask.size());
    std::vector<Tile> growing;
    const auto enter = [&](Tile tile, const TileShape& pixels) {
        if (pixels == openShape || !mask.contains(tile)) {
            return;
        }
        if (!rooms[tile]) {
            rooms[tile] = standingRoom(mask, body, tile);
        }
        const TileShape before = m_reached[tile];
        for (std::size_t y = 0; y <= lastRow; ++y) {
            m_reached[tile][y] |= static_cast<std::uint16_t>(pixels[y] & (*rooms[tile])[y]);
        }
        if (m_reached[tile] != before) {
            growing.push_back(tile);
        }
    };

    const Pixel inside = from - cornerOf(tileOf(from));
    TileShape first{};
    first[static_cast<std::size_t>(inside.y)] = static_cast<std::uint16_t>(1 << inside.x);
    enter(tileOf(from), first);
    while (!growing.empty()) {
        const Tile tile = growing.back();
        growing.pop_back();
        spread(m_reached[tile], *rooms[tile]);
        for (const Tile step : sideSteps) {
            enter(tile + step, across(m_reached[tile], step));
        }
    }
}

bool Reach::includes(Pixel pixel) const {
    const Pixel inside = pixel - cornerOf(tileOf(pixel));
    return ((m_reached.valueOr(tileOf(pixel), openShape)[static_cast<std::size_t>(inside.y)] >> inside.x) & 1) != 0;
}

} // namespace mazerace
