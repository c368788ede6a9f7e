#include "common/maze/search/Reachability.hpp"

#include <optional>

namespace mazerace {
namespace {

constexpr std::size_t lastRow = tilePixels - 1;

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

Reachability::Reachability(const PixelMask& mask, const CollisionDisc& body, Pixel from) : m_reached(mask.size()) {
    Grid<std::optional<TileShape>> rooms(mask.size());
    std::vector<Tile> growing;
    const auto enter = [&](Tile tile, const TileShape& pixels) {
        if (pixels == openShape || !mask.contains(tile)) {
            return;
        }
        if (!rooms[tile]) {
            rooms[tile] = body.roomIn(mask, tile);
        }
        const TileShape before = m_reached[tile];
        for (std::size_t y = 0; y <= lastRow; ++y) {
            m_reached[tile][y] |= static_cast<std::uint16_t>(pixels[y] & (*rooms[tile])[y]);
        }
        if (m_reached[tile] != before) {
            growing.push_back(tile);
        }
    };

    enter(tileOf(from), shapeOfPixel(from));
    while (!growing.empty()) {
        const Tile tile = growing.back();
        growing.pop_back();
        spread(m_reached[tile], *rooms[tile]);
        for (const Tile step : sideSteps) {
            enter(tile + step, across(m_reached[tile], step));
        }
    }
}

bool Reachability::includes(Pixel pixel) const {
    return hasPixel(m_reached.valueOr(tileOf(pixel), openShape), pixel);
}

} // namespace mazerace
