// The way round a maze whose left edge joins its right. A place then has a copy on every lap, and is kept as the one
// that lies within the maze.
#pragma once

#include "common/base/Geometry.hpp"

namespace mazerace {

struct Lap {
    int tiles = 0; ///< 0 for a maze that does not wrap, in which nothing here changes a place.

    constexpr Tile wrapped(Tile tile) const { return {wrap(tile.x, tiles), tile.y}; }
    constexpr Pixel wrapped(Pixel pixel) const { return {wrap(pixel.x, tiles * tilePixels), pixel.y}; }
    constexpr Vec wrapped(Vec place) const { return {wrap(place.x, tiles * tileUnits), place.y}; }

    /// The copy of `place` that is nearest to `to`. It may lie outside.
    constexpr Vec nearest(Vec place, Vec to) const {
        const int half = tiles * tileUnits / 2;
        return {wrap(place.x - to.x + half, 2 * half) + to.x - half, place.y};
    }

private:
    static constexpr int wrap(int value, int period) {
        return period > 0 && (value < 0 || value >= period) ? (value % period + period) % period : value;
    }
};

} // namespace mazerace
