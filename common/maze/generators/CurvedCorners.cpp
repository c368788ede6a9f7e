#include "common/maze/generators/CurvedCorners.hpp"

#include <algorithm>

namespace mazerace {
namespace {

constexpr int wallEndPixels = tilePixels / 2;
constexpr int curvedPercent = 60;

/// Flips the pixels between a tile's corner and a quarter circle of that radius, or a slope that is as long.
void cutCorner(PixelMask& mask, Tile tile, Tile corner, int size, bool curved, bool solid) {
    const Pixel tip = cornerOf(tile) + Pixel{corner.x > 0 ? tilePixels - 1 : 0, corner.y > 0 ? tilePixels - 1 : 0};
    forEachTile({size, size}, [&](Tile in) {
        const Tile fromCentre = Tile{2 * size - 1, 2 * size - 1} - in * 2; // In half pixels.
        if (curved ? !within(fromCentre, {}, 2 * size) : in.x + in.y < size) {
            mask.set(tip - Pixel{in.x * corner.x, in.y * corner.y}, solid);
        }
    });
}

/// How much of the wall on one `side` of a floor tile a bank may take, going `along` it.
int pixelsOfWall(const GroundPlan& plan, Tile tile, Tile along, Tile side) {
    int tiles = 0;
    while (!isWall(plan, tile + along * tiles) && isWall(plan, tile + along * tiles + side)) {
        ++tiles;
    }
    const bool sharedWithNextCorner = isWall(plan, tile + along * tiles);
    return sharedWithNextCorner ? tiles * tilePixels / 2 : tiles * tilePixels - wallEndPixels;
}

void bank(PixelMask& mask, const GroundPlan& plan, Tile tile, Tile corner, Random& random) {
    const bool inHall = !isWall(plan, tile - corner * 3);
    const int room = std::min({pixelsOfWall(plan, tile, {-corner.x, 0}, {0, corner.y}),
                               pixelsOfWall(plan, tile, {0, -corner.y}, {corner.x, 0}), inHall ? 64 : 44});
    const bool curved = random.percent(curvedPercent);
    cutCorner(mask, tile, corner, curved ? room : room * 2 / 3, curved, true);
}

} // namespace

PixelMask bankedMask(const GroundPlan& plan, Random& random) {
    PixelMask mask(plan.size());
    forEachTile(plan.size(), [&](Tile tile) { mask.setShape(tile, isWall(plan, tile) ? solidShape : openShape); });
    forEachTile(plan.size(), [&](Tile tile) {
        const bool wall = isWall(plan, tile);
        for (const Tile corner : cornerSteps) {
            if (isWall(plan, tile + Tile{corner.x, 0}) != wall && isWall(plan, tile + Tile{0, corner.y}) != wall) {
                wall ? cutCorner(mask, tile, corner, wallEndPixels, true, false)
                     : bank(mask, plan, tile, corner, random);
            }
        }
    });
    return mask;
}

} // namespace mazerace
