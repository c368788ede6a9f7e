#include "common/maze/generators/SmoothWalls.hpp"

#include "common/maze/generators/DepthFirstCarving.hpp"
#include "common/maze/generators/ValueNoise.hpp"
#include "common/maze/movement/CollisionDisc.hpp"

#include <algorithm>

// Each tile pulls the pixels around it towards floor or towards rock, and the outline runs where the pulls cancel. The
// work is done in panes: squares of a tile's size that have the centres of four tiles as their corners.

namespace mazerace {
namespace {

constexpr std::array<Tile, 4> paneCorners{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};
constexpr unsigned allPaneCorners = 15; ///< A set of corners has a bit for each.
constexpr int usualPull = 256;
constexpr int splineScale = 2048;

/// For each pixel across a pane, the share of the four nearest tiles in a quadratic B-spline.
constexpr auto splineWeights = [] {
    std::array<std::array<int, 4>, tilePixels> weights{};
    for (std::size_t pixel = 0; pixel < tilePixels / 2; ++pixel) {
        const int offset = 2 * static_cast<int>(pixel) + 1;
        const int behind = (tilePixels - offset) * (tilePixels - offset);
        const int ahead = (tilePixels + offset) * (tilePixels + offset);
        weights[pixel] = {behind, splineScale - behind - ahead, ahead, 0};
        weights[tilePixels - 1 - pixel] = {0, ahead, splineScale - behind - ahead, behind};
    }
    return weights;
}();

using PaneShapes = std::array<TileShape, allPaneCorners + 1>;

/// For each set of corners, the pixels that are near one of them, or near a side between two.
PaneShapes paneCores(int radiusQuarterPixels) {
    PaneShapes cores{};
    for (unsigned set = 0; set <= allPaneCorners; ++set) {
        forEachTile({tilePixels, tilePixels}, [&](Tile pixel) {
            const unsigned nearest = (pixel.x < tilePixels / 2 ? 0U : 1U) | (pixel.y < tilePixels / 2 ? 0U : 2U);
            const auto has = [&](unsigned flip) { return (set >> (nearest ^ flip) & 1U) != 0; };
            const auto gap = [](int place) { return 4 * std::min(place, tilePixels - 1 - place) + 2; };
            const Tile away{has(1) ? 0 : gap(pixel.x), gap(pixel.y)};
            const Tile aside{gap(pixel.x), has(2) ? 0 : gap(pixel.y)};
            if (has(0) && (within(away, {}, radiusQuarterPixels) || within(aside, {}, radiusQuarterPixels))) {
                cores[set][static_cast<std::size_t>(pixel.y)] |= static_cast<std::uint16_t>(1 << pixel.x);
            }
        });
    }
    return cores;
}

TileShape inverseOf(TileShape shape) {
    for (std::uint16_t& row : shape) {
        row = static_cast<std::uint16_t>(~row);
    }
    return shape;
}

/// Positive for floor. Where the floor's pull swells, corridors widen, and where the rock's does, they narrow.
Grid<int> drawPulls(const GroundPlan& plan, Random& random) {
    const ValueNoise swell(plan.size().x, plan.size().y, 3, random);
    Grid<int> pulls(plan.size());
    forEachTile(plan.size(), [&](Tile tile) {
        const int side = isWall(plan, tile) ? -1 : 1;
        const int alike = side > 0 ? exitsOf(plan, tile) : 4 - exitsOf(plan, tile);
        int pull = usualPull + side * (swell.at(tile.x, tile.y) * 3 / 8 + 16) + random.between(-56, 56);
        pull += alike <= 1 ? pull / 2 : 0; // Or the end of a corridor or of a wall would taper to a point.
        pulls[tile] = side * pull;
    });
    return pulls;
}

class RockCutter {
public:
    RockCutter(const GroundPlan& plan, int roughnessPerMille, Random& random)
        : m_plan(plan),
          m_pulls(drawPulls(plan, random)),
          m_crags(plan.size().x * tilePixels, plan.size().y * tilePixels, cragPixels, random),
          m_roughnessPerMille(roughnessPerMille) {}

    /// The solid pixels of the pane whose top left corner is the centre of this tile.
    TileShape cutPane(Tile tile) const {
        static const PaneShapes floorCores = paneCores(25);
        static const PaneShapes rockCores = paneCores(16);
        unsigned walls = 0;
        for (std::size_t corner = 0; corner < paneCorners.size(); ++corner) {
            walls |= isWall(m_plan, tile + paneCorners[corner]) ? 1U << corner : 0U;
        }
        if (walls == 0 || walls == allPaneCorners) {
            return walls == 0 ? openShape : solidShape;
        }
        TileShape open = floorCores[allPaneCorners ^ walls];
        TileShape rock = rockCores[walls];
        TileShape room = pulledOpen(tile);
        for (std::size_t y = 0; y < room.size(); ++y) {
            room[y] = static_cast<std::uint16_t>((room[y] | open[y]) & ~rock[y]);
        }
        // Growing each from its core leaves out pockets, and then specks.
        spread(open, room);
        spread(rock, inverseOf(open));
        return rock;
    }

private:
    static constexpr int cragPixels = 10;

    TileShape pulledOpen(Tile tile) const {
        TileShape open{};
        for (std::size_t y = 0; y < open.size(); ++y) {
            std::array<int, 4> columns{};
            forEachTile({4, 4}, [&](Tile near) {
                columns[static_cast<std::size_t>(near.x)] += splineWeights[y][static_cast<std::size_t>(near.y)] *
                                                             m_pulls.valueOr(tile + near - Tile{1, 1}, -usualPull);
            });
            for (std::size_t x = 0; x < tilePixels; ++x) {
                int pull = 0;
                for (std::size_t column = 0; column < columns.size(); ++column) {
                    pull += splineWeights[x][column] * (columns[column] / splineScale);
                }
                const Pixel pixel = middleOf(tile) + Pixel{static_cast<int>(x), static_cast<int>(y)};
                if (pull + m_crags.at(pixel.x, pixel.y) * m_roughnessPerMille > 0) {
                    open[y] |= static_cast<std::uint16_t>(1U << x);
                }
            }
        }
        return open;
    }

    const GroundPlan& m_plan;
    Grid<int> m_pulls;
    ValueNoise m_crags;
    int m_roughnessPerMille;
};

} // namespace

PixelMask rockMask(const GroundPlan& plan, int roughnessPerMille, Random& random) {
    const RockCutter cutter(plan, roughnessPerMille, random);
    PixelMask panes(plan.size());
    forEachTile(plan.size(), [&](Tile tile) { panes.setShape(tile, cutter.cutPane(tile)); });

    PixelMask mask(plan.size());
    forEachTile(plan.size(), [&](Tile tile) {
        TileShape shape{};
        for (int y = 0; y < tilePixels; ++y) {
            shape[static_cast<std::size_t>(y)] = panes.row(cornerOf(tile) + Pixel{0, y} - middleOf({}));
        }
        mask.setShape(tile, shape);
    });
    return mask;
}

} // namespace mazerace
