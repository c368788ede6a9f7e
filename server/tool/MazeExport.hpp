// A maze or a map as the tool writes it out: as text, or as a picture that can be read back as a map.
#pragma once

#include "common/base/Result.hpp"
#include "common/sim/MazeLayout.hpp"
#include "common/sim/mode/MatchOptions.hpp"
#include "server/maps/MapDraft.hpp"

namespace mazerace::tool {

struct MazeExport {
    const PixelMask* mask = nullptr;
    Grid<char> symbols;
    std::vector<std::pair<Pixel, char>> marks;
    std::vector<Pixel> ringed; ///< In a picture: what is wrong.
};

/// These refer to the mask of what they are given.
MazeExport sketchOf(const MazeLayout& layout);
MazeExport sketchOf(const maps::Draft& draft);

std::vector<std::string> rowsOf(const MazeExport& sketch);
std::string textOf(const MazeExport& sketch);
Result<std::string> pngOf(const MazeExport& sketch);

} // namespace mazerace::tool
