#include "server/tool/MazeExport.hpp"

#include "server/pictures/Bitmap.hpp"

#include <algorithm>

namespace mazerace::tool {
namespace {

constexpr Colour wallColour = 0x000000;
constexpr Colour floorColour = 0xffffff;
constexpr Colour problemColour = 0x0060ff;
constexpr int markRadiusPixels = 4;

/// A larger mask is drawn at a half or a quarter of its size.
constexpr int longestPictureSide = 4096;

Colour colourOfMark(char symbol) {
    const std::map<char, Colour> colours{
        {'S', 0x00ff00}, {'E', 0xff0000}, {'C', 0xffff00}, {'T', 0xff00ff}, {'D', 0x00ffff}};
    return colours.at(symbol);
}

MazeExport wallsOf(const PixelMask& mask) {
    MazeExport sketch{&mask, Grid<char>(mask.size())};
    forEachTile(mask.size(), [&](Tile tile) { sketch.symbols[tile] = mapBody.fits(mask, middleOf(tile)) ? ' ' : '#'; });
    return sketch;
}

void mark(MazeExport& sketch, const std::vector<Pixel>& places, char symbol) {
    for (const Pixel place : places) {
        if (sketch.symbols.contains(tileOf(place))) {
            sketch.symbols[tileOf(place)] = symbol;
            sketch.marks.emplace_back(place, symbol);
        }
    }
}

} // namespace

MazeExport sketchOf(const MazeLayout& layout) {
    MazeExport sketch = wallsOf(*layout.mask);
    forEachTile(layout.mask->size(), [&](Tile tile) {
        if (layout.den && layout.den->contains(tile)) {
            sketch.symbols[tile] = 'G';
        }
    });
    mark(sketch, layout.coins, 'C');
    mark(sketch, layout.teleporters, 'T');
    mark(sketch, layout.doors, 'D');
    mark(sketch, {layout.start}, 'S');
    mark(sketch, {layout.exit}, 'E');
    return sketch;
}

MazeExport sketchOf(const maps::Draft& draft) {
    MazeExport sketch = wallsOf(draft.mask);
    forEachTile(draft.wallTiles.size(),
                [&](Tile tile) { sketch.symbols[tile] = draft.wallTiles[tile] != 0 ? '#' : ' '; });
    mark(sketch, draft.coins, 'C');
    mark(sketch, draft.teleporters, 'T');
    mark(sketch, draft.starts, 'S');
    mark(sketch, draft.exits, 'E');
    return sketch;
}

std::vector<std::string> rowsOf(const MazeExport& sketch) {
    std::vector<std::string> rows(static_cast<std::size_t>(sketch.symbols.size().y));
    forEachTile(sketch.symbols.size(),
                [&](Tile tile) { rows[static_cast<std::size_t>(tile.y)] += sketch.symbols[tile]; });
    return rows;
}

std::string textOf(const MazeExport& sketch) {
    std::string text;
    for (const std::string& row : rowsOf(sketch)) {
        text += row + '\n';
    }
    return text;
}

Result<std::string> pngOf(const MazeExport& sketch) {
    using pictures::Dot;
    const Pixel size = cornerOf(sketch.mask->size());
    int shrink = 1;
    while (std::max(size.x, size.y) > longestPictureSide * shrink) {
        shrink *= 2;
    }
    const auto dotOf = [&](Pixel pixel) { return Dot{pixel.x, pixel.y} / shrink; };

    pictures::Bitmap bitmap(dotOf(size), wallColour);
    const pictures::Ink floor = bitmap.ink(floorColour);
    const auto isFloor = [&](Dot dot) { return !sketch.mask->solid(Pixel{dot.x, dot.y} * shrink); };
    pictures::forEachDot({}, bitmap.size(), [&](Dot dot) {
        if (isFloor(dot)) {
            bitmap.set(dot, floor);
        }
    });
    const auto paintRing = [&](Pixel centre, int inner, int outer, Colour colour) {
        pictures::forEachDot(dotOf(centre) - Dot{outer, outer}, {2 * outer + 1, 2 * outer + 1}, [&](Dot dot) {
            if (within(dot, dotOf(centre), outer) && (inner == 0 || !within(dot, dotOf(centre), inner))) {
                bitmap.set(dot, bitmap.ink(colour));
            }
        });
    };
    for (const auto& [place, symbol] : sketch.marks) {
        paintRing(place, 0, markRadiusPixels / shrink, colourOfMark(symbol));
    }
    const int ring = std::max(tilePixels, std::max(bitmap.size().x, bitmap.size().y) / 80);
    for (const Pixel place : sketch.ringed) {
        paintRing(place, ring * 3 / 4, ring, problemColour);
    }
    return bitmap.png();
}

} // namespace mazerace::tool
