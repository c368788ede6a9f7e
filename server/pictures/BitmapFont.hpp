// A small font of our own, so that pictures need none from the system. It has ASCII, and any other byte is a box.
#pragma once

#include "server/pictures/Bitmap.hpp"

#include <limits>
#include <string_view>

namespace mazerace::pictures {

/// Of a capital, at a scale of 1. A tail hangs one more dot below.
constexpr int letterHeight = 7;

struct Lettering {
    int scale = 2;
    Colour colour = 0;
    int maxWidth = std::numeric_limits<int>::max(); ///< Longer text is cut, and ends in dots.
};

int widthOf(std::string_view text, int scale);

/// From a top left corner. Gives the width.
int write(Bitmap& bitmap, Dot corner, std::string_view text, const Lettering& style);

} // namespace mazerace::pictures
