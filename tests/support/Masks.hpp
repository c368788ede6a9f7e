// Masks made and checked a pixel at a time, sharing no cleverness with the code under test.
#pragma once

#include "common/base/Random.hpp"
#include "common/maze/PixelMask.hpp"

#include <set>

namespace mazerace::test {

template <typename IsWall>
PixelMask paintMask(Tile size, const IsWall& isWall) {
    PixelMask mask(size);
    forEachTile(size, [&](Tile tile) {
        TileShape shape{};
        forEachTile({tilePixels, tilePixels}, [&](Tile inside) {
            if (isWall(cornerOf(tile) + Pixel{inside.x, inside.y})) {
                shape.at(static_cast<std::size_t>(inside.y)) |= static_cast<std::uint16_t>(1 << inside.x);
            }
        });
        mask.setShape(tile, shape);
    });
    return mask;
}

inline bool discFits(const PixelMask& mask, Pixel centre, int radius) {
    for (int y = -radius; y <= radius; ++y) {
        for (int x = -radius; x <= radius; ++x) {
            if (x * x + y * y <= radius * (radius + 1) && mask.solid(centre + Pixel{x, y})) {
                return false;
            }
        }
    }
    return true;
}

inline std::set<Pixel> slowReach(const PixelMask& mask, Pixel from, int radius) {
    std::set<Pixel> reached{from};
    for (std::vector<Pixel> open{from}; !open.empty();) {
        const Pixel pixel = open.back();
        open.pop_back();
        for (const Tile step : sideSteps) {
            const Pixel next = pixel + Pixel{step.x, step.y};
            if (discFits(mask, next, radius) && reached.insert(next).second) {
                open.push_back(next);
            }
        }
    }
    return reached;
}

/// Specks of wall, about as thick as a body of this radius can just get through, and none near `clearing`.
inline PixelMask rubble(Tile size, Pixel clearing, int radius, Random& random) {
    return paintMask(
        size, [&](Pixel pixel) { return !within(pixel, clearing, 9) && random.below(5 * radius * radius + 8) == 0; });
}

inline bool isFloor(const PixelMask& mask, Tile tile) {
    return !mask.solid(pixelOf(centreOf(tile)));
}

/// Steps between floor tiles of a grid maze, or -1.
inline Grid<int> stepsFrom(const PixelMask& mask, Tile start) {
    Grid<int> steps(mask.size(), -1);
    steps[start] = 0;
    std::vector<Tile> queue{start};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const Tile step : sideSteps) {
            if (const Tile tile = queue[next] + step; isFloor(mask, tile) && steps[tile] < 0) {
                steps[tile] = steps[queue[next]] + 1;
                queue.push_back(tile);
            }
        }
    }
    return steps;
}

} // namespace mazerace::test
