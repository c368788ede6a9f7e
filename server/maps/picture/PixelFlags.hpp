// What the reader's steps know of each pixel of a picture.
#pragma once

#include "server/maps/picture/PixelGrid.hpp"

namespace mazerace::maps::picture {

enum class Sign : std::uint8_t { None, Start, Exit, Coin, Teleporter, Light };

struct PixelInfo {
    static constexpr std::uint8_t white = 255;
    static constexpr std::uint8_t darkestFloor = 128;

    std::uint8_t level = 0;
    Sign hue : 3 = Sign::None; ///< The mark whose colour it has, however faintly.
    bool vivid : 1 = false;
    bool marked : 1 = false; ///< Part of a mark, or of its soft edge.
    bool seen : 1 = false;   ///< By the search for pieces of wall.
    bool stray : 1 = false;  ///< A wall that is no part of the maze, such as a title.
    bool sealed : 1 = false; ///< Outside the maze.

    bool wall() const { return level < darkestFloor; }
    bool solid() const { return wall() || sealed; }
};

using PixelInfos = PixelGrid<PixelInfo>;

} // namespace mazerace::maps::picture
