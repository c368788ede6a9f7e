// A maze or a map as the tool writes it out: as text, or as a picture that can be read back as a map.
#pragma once

#include "common/base/Result.hpp"
#include "common/sim/Layout.hpp"
#include "common/sim/MatchOptions.hpp"
#include "server/maps/Draft.hpp"

namespace mazerace::tool {

struct Sketch {
    const PixelMask* mask = nullptr;
    Grid<char> symbols;
    std::vector<std::pair<Pixel, char>> marks;
    std::vector<Pixel> ringed; ///< In a picture: what is wrong.
};

/// These refer to the mask of what they are given.
Sketch sketchOf(const Layout& layout);
Sketch sketchOf(const maps::Draft& draft);

std::vector<std::string> rowsOf(const Sketch& sketch);
std::string textOf(const Sketch& sketch);
Result<std::string> pngOf(const Sketch& sketch);

} // namespace mazerace::tool
