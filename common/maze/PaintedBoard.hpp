// A painting of a maze, pixel for pixel over its mask. It is only for the eye: no rule reads it.
#pragma once

#include "common/base/Grid.hpp"

#include <map>

namespace mazerace {

using Colour = std::uint32_t; ///< 0xRRGGBB.

/// An index into the palette for each pixel of a tile, row by row.
using TilePaint = std::array<std::uint8_t, std::size_t{tilePixels} * tilePixels>;

/// On a client it has only the tiles that have come so far.
struct PaintedBoard {
    static constexpr int maxTiles = 16'384;

    using Palette = std::array<Colour, 256>;

    Palette palette{};
    std::map<Tile, TilePaint> tiles;
};

} // namespace mazerace
