#include "common/maze/PixelMask.hpp"

namespace mazerace {

Pixel nearestPixel(const TileShape& shape, Pixel wanted) {
    if (hasPixel(shape, wanted)) {
        return wanted;
    }
    Pixel best{-4 * tilePixels, 0};
    forEachTile({tilePixels, tilePixels}, [&](Tile at) {
        const Pixel pixel{at.x, at.y};
        if (hasPixel(shape, pixel) && lengthSquared(pixel - wanted) < lengthSquared(best - wanted)) {
            best = pixel;
        }
    });
    return best;
}

} // namespace mazerace
