// How racers and objects look wherever they are shown: in the game, on the status page and in route pictures. No two of
// the 64 liveries share both colour and shape, and the first eight share neither. Nothing in the rules reads this.
#pragma once

#include "common/maze/PaintedBoard.hpp"

#include <array>

namespace mazerace::looks {

constexpr Colour coin = 0xffd040;
constexpr Colour wayOut = 0x74f0b8;
constexpr Colour teleporter = 0xcc6eff;
constexpr Colour danger = 0xff4030;

constexpr std::array<Colour, 8> liveries{0x48b8ff, 0xff5a54, 0x70dc6c, 0xcfa2ff,
                                         0xffa03c, 0xff8cc8, 0xf0eee4, 0x3ce0d0};

/// A star that points up. Lengths are in radii.
struct Marker {
    int points = 0;
    float inner = 1; ///< Of the corners between the points, as a share of `size`.
    float size = 1;
    float turn = 0; ///< In whole turns.
    float drop = 0;
};

/// Disc, triangle, square, pentagon, diamond, star, upturned triangle, saltire.
constexpr std::array<Marker, 8> markers{{{14, 1, 0.95F},
                                         {3, 0.5F, 1.2F, 0, 0.25F},
                                         {4, 0.707F, 1.15F, 0.125F},
                                         {5, 0.809F, 1.05F, 0, 0.08F},
                                         {2, 0.75F, 1.15F},
                                         {5, 0.48F, 1.2F, 0, 0.1F},
                                         {3, 0.5F, 1.2F, 0.5F, -0.25F},
                                         {4, 0.4F, 1.3F, 0.125F}}};

constexpr Colour colourOf(int livery) {
    return liveries.at(static_cast<std::size_t>(livery) % liveries.size());
}

/// Of a keycard and its door: red, green and blue.
constexpr Colour colourOfCard(int rank) {
    constexpr std::array<Colour, 3> colours{0xff5048, 0x58e060, 0x58a0ff};
    return colours.at(static_cast<std::size_t>(rank) % colours.size());
}

/// An index into the markers.
constexpr std::size_t shapeOf(int livery) {
    const auto number = static_cast<std::size_t>(livery);
    return (number + number / liveries.size()) % markers.size();
}

} // namespace mazerace::looks
