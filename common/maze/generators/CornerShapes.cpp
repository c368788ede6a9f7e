#include "common/maze/generators/CornerShapes.hpp"

#include <utility>

namespace mazerace {
namespace {

constexpr std::size_t wornRows = 4;

/// How many pixels are flipped in each row, counting from the corner.
constexpr std::array<std::array<int, wornRows>, wearKinds> wearWidths{
    {{0, 0, 0, 0}, {3, 1, 1, 0}, {4, 2, 1, 1}, {6, 3, 2, 1}}};

std::size_t rowFrom(Tile corner, std::size_t depth) {
    return corner.y < 0 ? depth : tilePixels - 1 - depth;
}

std::uint16_t pixelsFrom(Tile corner, int width) {
    const int run = (1 << width) - 1;
    return static_cast<std::uint16_t>(corner.x < 0 ? run : run << (tilePixels - width));
}

} // namespace

TileShape shapeOf(const WornTile& tile) {
    TileShape shape = tile.wall ? solidShape : openShape;
    for (std::size_t corner = 0; corner < cornerSteps.size(); ++corner) {
        const auto& widths = wearWidths.at(static_cast<std::size_t>(tile.wear[corner]));
        for (std::size_t depth = 0; depth < wornRows; ++depth) {
            shape[rowFrom(cornerSteps[corner], depth)] ^= pixelsFrom(cornerSteps[corner], widths[depth]);
        }
    }
    return shape;
}

std::optional<WornTile> asWornTile(const TileShape& shape) {
    WornTile tile{.wall = shape[tilePixels / 2] != 0};
    for (std::size_t corner = 0; corner < cornerSteps.size(); ++corner) {
        // The outermost row tells the kinds apart.
        const Tile step = cornerSteps[corner];
        const int flipped = (shape[rowFrom(step, 0)] ^ (tile.wall ? 0xffff : 0)) & pixelsFrom(step, tilePixels / 2);
        for (std::size_t kind = 0; kind < wearKinds; ++kind) {
            if (std::cmp_equal(flipped, pixelsFrom(step, wearWidths[kind][0]))) {
                tile.wear[corner] = static_cast<int>(kind);
            }
        }
    }
    return shapeOf(tile) == shape ? std::optional(tile) : std::nullopt;
}

PixelMask wornMask(const GroundPlan& plan, const std::function<int(int)>& chooseWear) {
    PixelMask mask(plan.size());
    forEachTile(plan.size(), [&](Tile tile) {
        WornTile worn{.wall = isWall(plan, tile)};
        for (std::size_t corner = 0; corner < cornerSteps.size(); ++corner) {
            const Tile step = cornerSteps[corner];
            if (isWall(plan, tile + Tile{step.x, 0}) != worn.wall &&
                isWall(plan, tile + Tile{0, step.y}) != worn.wall) {
                // The deepest wear would narrow a corridor if it filled a corner in.
                worn.wear[corner] = chooseWear(worn.wall ? wearKinds - 1 : wearKinds - 2);
            }
        }
        mask.setShape(tile, shapeOf(worn));
    });
    return mask;
}

PixelMask wornMask(const GroundPlan& plan, Random& random) {
    return wornMask(plan, [&](int deepest) { return random.between(1, deepest); });
}

} // namespace mazerace
