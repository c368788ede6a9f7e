#include "common/maze/LineOfSight.hpp"

#include "common/maze/PixelLine.hpp"

#include <algorithm>

namespace mazerace {

namespace {

/// The last open pixel of a ray. It calls `enter` with its first pixel in each new tile, and ends if that gives false.
template <typename Enter>
Pixel trace(const PixelMask& mask, Pixel from, Pixel to, const Enter& enter) {
    Pixel last = from;
    Tile tile = tileOf(from);
    const TileShape* shape = &mask.shape(tile);
    PixelLine(from, to).walk([&](Pixel pixel) {
        if (tileOf(pixel) != tile) {
            if (!enter(pixel)) {
                return false;
            }
            tile = tileOf(pixel);
            shape = &mask.shape(tile);
        }
        if (hasPixel(*shape, pixel)) {
            return false;
        }
        last = pixel;
        return true;
    });
    return last;
}

} // namespace

Pixel castRay(const PixelMask& mask, Pixel from, Pixel to) {
    return trace(mask, from, to, [](Pixel /*pixel*/) { return true; });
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
        const auto light = [&](Pixel pixel) {
            if (!within(pixel, eye, radiusPixels)) {
                return false;
            }
            lit[tileOf(pixel) - windowCorner] = 1;
            return true;
        };
        for (int aside = -radiusPixels; aside < radiusPixels; aside += raySpacingPixels) {
            trace(mask, eye, eye + Pixel{radiusPixels, aside}, light);
            trace(mask, eye, eye + Pixel{-aside, radiusPixels}, light);
            trace(mask, eye, eye + Pixel{-radiusPixels, -aside}, light);
            trace(mask, eye, eye + Pixel{aside, -radiusPixels}, light);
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

bool SightTester::sees(Pixel target) {
    if (m_mask->wraps()) {
        target = pixelOf(m_mask->lap().nearest(centreOf(target), centreOf(m_eye)));
    }
    const auto seenFrom = [&](Pixel point) {
        return within(point, target, m_radiusPixels) && rayArrives(*m_mask, point, target);
    };
    if (!within(m_eye, target, m_radiusPixels + m_leanPixels)) {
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
