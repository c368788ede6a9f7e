#include "common/maze/LineOfSight.hpp"

#include "common/maze/PixelLine.hpp"

#include <algorithm>

namespace mazerace {

namespace {

/// How many steps take a ray to its first wall in one of its tiles. 0 if there is none: the pixel that it starts from
/// does not count.
int stepsToWall(const TileShape& shape, const PixelLine& ray, Tile tile) {
    const Pixel first = ray.firstIn(tile);
    int steps = PixelLine(ray.from(), first).steps();
    bool blocked = steps > 0 && hasPixel(shape, first);
    if (!blocked) {
        ray.walkOn(first, [&](Pixel pixel) {
            const Pixel inside = pixel - cornerOf(tile);
            if (((inside.x | inside.y) & -tilePixels) != 0) {
                return false;
            }
            ++steps;
            blocked = hasPixel(shape, inside);
            return !blocked;
        });
    }
    return blocked ? steps : 0;
}

} // namespace

Pixel castRay(const PixelMask& mask, Pixel from, Pixel to) {
    const PixelLine ray(from, to);
    int steps = 0;
    ray.walkTiles([&](Tile tile) {
        steps = mask.plainlyOpen(tile) ? 0 : stepsToWall(mask.shape(tile), ray, tile);
        return steps == 0;
    });
    return steps > 0 ? ray.after(steps - 1) : to;
}

bool rayArrives(const PixelMask& mask, Pixel from, Pixel to) {
    // Most walls are a tile thick, and a few probes find those.
    constexpr int probeSteps = 14;
    const PixelLine line(from, to);
    for (int count = probeSteps; count < line.steps(); count += probeSteps) {
        if (mask.solid(line.after(count))) {
            return false;
        }
    }
    return castRay(mask, from, to) == to;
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
        const auto shine = [&](Pixel way) {
            const PixelLine ray(eye, eye + way);
            ray.walkTiles([&](Tile met) {
                std::uint8_t& isLit = lit[met - windowCorner];
                isLit = isLit != 0 || within(ray.firstIn(met), eye, radiusPixels) ? 1 : 0;
                return isLit != 0 && (mask.plainlyOpen(met) || stepsToWall(mask.shape(met), ray, met) == 0);
            });
        };
        for (int aside = -radiusPixels; aside < radiusPixels; aside += raySpacingPixels) {
            shine({radiusPixels, aside});
            shine({-aside, radiusPixels});
            shine({-radiusPixels, -aside});
            shine({aside, -radiusPixels});
        }
    }

    std::vector<Tile> tiles;
    forEachTile(lit.size(), [&](Tile inWindow) {
        if (lit[inWindow] != 0 && mask.contains(mask.lap().wrapped(inWindow + windowCorner))) {
            tiles.push_back(mask.lap().wrapped(inWindow + windowCorner));
        }
    });
    return tiles;
}

bool SightTester::looksAt(Pixel target) {
    if (m_mask->wraps()) {
        target = pixelOf(m_mask->lap().nearest(centreOf(target), centreOf(m_eye)));
    }
    const auto seenFrom = [&](Pixel point) {
        return within(point, target, m_radiusPixels) && rayArrives(*m_mask, point, target);
    };
    if (!inRange(target)) {
        return false;
    }
    if (seenFrom(m_eye)) {
        return true;
    }
    if (!m_leanedTo) {
        Bearing bearing = 0;
        for (Pixel& point : m_leanedTo.emplace()) {
            const Vec lean = alongBearing(bearing, m_leanPixels);
            point = castRay(*m_mask, m_eye, m_eye + Pixel{lean.x, lean.y});
            bearing += bearingSteps / leanDirections;
        }
    }
    return std::ranges::any_of(*m_leanedTo, seenFrom);
}

} // namespace mazerace
