#include "common/maze/Sight.hpp"

#include "common/maze/Line.hpp"

#include <algorithm>

namespace mazerace {

Pixel castRay(const PixelMask& mask, Pixel from, Pixel to) {
    Pixel last = from;
    walkLine(from, to, [&](Pixel pixel) {
        const bool open = !mask.solid(pixel);
        last = open ? pixel : last;
        return open;
    });
    return last;
}

std::vector<Tile> tilesInSight(const PixelMask& mask, Tile tile, const TileShape& places, int radiusPixels) {
    constexpr std::array<Pixel, 4> eyes{{{4, 4}, {11, 4}, {4, 11}, {11, 11}}};
    constexpr int raySpacingPixels = tilePixels / 2; // At the rim, so that no tile falls between two rays.

    if (places == openShape) {
        return {};
    }
    const int reach = radiusPixels / tilePixels + 1;
    const Tile windowCorner = tile - Tile{reach, reach};
    Grid<std::uint8_t> lit(Tile{2 * reach + 1, 2 * reach + 1});
    lit[tile - windowCorner] = 1;
    // Rock can bulge so far that no ray gets to its own tile. A bot that goes by tiles would push on into it for ever.
    for (const Tile step : sideSteps) {
        lit[tile + step - windowCorner] = mask.solid(middleOf(tile + step)) ? 1 : 0;
    }

    for (const Pixel offset : eyes) {
        const Pixel eye = cornerOf(tile) + nearestPixel(places, offset);
        const auto light = [&](Pixel pixel) {
            if (!within(pixel, eye, radiusPixels)) {
                return false;
            }
            lit[tileOf(pixel) - windowCorner] = 1;
            return !mask.solid(pixel);
        };
        for (int aside = -radiusPixels; aside < radiusPixels; aside += raySpacingPixels) {
            walkLine(eye, eye + Pixel{radiusPixels, aside}, light);
            walkLine(eye, eye + Pixel{-aside, radiusPixels}, light);
            walkLine(eye, eye + Pixel{-radiusPixels, -aside}, light);
            walkLine(eye, eye + Pixel{aside, -radiusPixels}, light);
        }
    }

    std::vector<Tile> tiles;
    forEachTile(lit.size(), [&](Tile inWindow) {
        if (lit[inWindow] != 0 && mask.contains(inWindow + windowCorner)) {
            tiles.push_back(inWindow + windowCorner);
        }
    });
    return tiles;
}

bool inSight(const PixelMask& mask, Pixel eye, Pixel target, int radiusPixels, int leanPixels) {
    const auto seenFrom = [&](Pixel point) {
        return within(point, target, radiusPixels) && castRay(mask, point, target) == target;
    };
    if (!within(eye, target, radiusPixels + leanPixels)) {
        return false;
    }
    if (seenFrom(eye)) {
        return true;
    }
    for (Bearing bearing = 0; bearing < bearingSteps; bearing += bearingSteps / 8) {
        const Vec lean = alongBearing(bearing, leanPixels);
        if (seenFrom(castRay(mask, eye, eye + Pixel{lean.x, lean.y}))) {
            return true;
        }
    }
    return false;
}

} // namespace mazerace
