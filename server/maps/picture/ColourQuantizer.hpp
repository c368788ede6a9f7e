// Reduces a painting to 256 colours. It does not dither, because flat areas compress better.
#pragma once

#include "common/maze/PaintedBoard.hpp"

#include <span>

namespace mazerace::maps::picture {

struct Indexed {
    std::array<Colour, 256> palette{};
    std::vector<std::uint8_t> indices; ///< One for each pixel.
};

/// Exact if there are no more than 256 already.
Indexed reduceColours(std::span<const Colour> pixels);

} // namespace mazerace::maps::picture
