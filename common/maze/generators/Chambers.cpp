#include "common/maze/generators/Chambers.hpp"

#include "common/maze/generators/DepthFirstCarving.hpp"
#include "common/maze/generators/SmoothWalls.hpp"

#include <algorithm>
#include <cstdlib>

namespace mazerace {
namespace {

constexpr int plotTiles = 12; ///< Each chamber has a square of this side to itself.
constexpr int largestReach = 5;

struct Chamber {
    Tile middle;
    Tile reach; ///< From the middle to the last tile of floor, each way.
    bool pillared = false;
};

/// The plot of the cell that is the most steps from `first`.
Tile farthestPlot(const GroundPlan& links, Tile first) {
    Grid<std::uint8_t> seen(links.size());
    std::vector<Tile> queue{first};
    seen[first] = 1;
    Tile last = first;
    for (std::size_t done = 0; done < queue.size(); ++done) {
        const Tile tile = queue[done];
        last = tile.x % 2 == 1 && tile.y % 2 == 1 ? tile : last;
        for (const Tile step : sideSteps) {
            if (!isWall(links, tile + step) && std::exchange(seen[tile + step], 1) == 0) {
                queue.push_back(tile + step);
            }
        }
    }
    return last / 2;
}

Tile middleOfPlot(Tile plot) {
    return plot * plotTiles + Tile{plotTiles / 2, plotTiles / 2};
}

Chamber drawChamber(Tile plot, Random& random) {
    const Tile reach{random.between(2, 4), random.between(2, 4)};
    const Tile slack = Tile{4, 4} - reach;
    const Tile shift{random.between(-slack.x, slack.x), random.between(-slack.y, slack.y)};
    return {middleOfPlot(plot) + shift, reach, reach.x + reach.y >= 7 && random.percent(65)};
}

void hollowOut(GroundPlan& plan, const Chamber& chamber, bool natural) {
    const Tile reach = chamber.reach;
    forEachTile(reach * 2 + Tile{1, 1}, [&](Tile offset) {
        const Tile out{std::abs(offset.x - reach.x), std::abs(offset.y - reach.y)};
        const int fromCorner = reach.x - out.x + reach.y - out.y;
        const bool pillar = chamber.pillared && out == Tile{2, 2};
        if (!pillar && (!natural || fromCorner >= (chamber.pillared ? 1 : std::min(reach.x, reach.y) / 2))) {
            plan[chamber.middle - reach + offset] = Ground::Floor;
        }
    });
}

void digStraight(GroundPlan& plan, Tile from, Tile to) {
    const Tile corner{std::min(from.x, to.x), std::min(from.y, to.y)};
    forEachTile({std::abs(to.x - from.x) + 2, std::abs(to.y - from.y) + 2},
                [&](Tile offset) { plan[corner + offset] = Ground::Floor; });
}

/// To the chamber of the next plot along `step`, with one bend where the plots meet.
void digCorridor(GroundPlan& plan, Tile plot, Tile step, Tile from, Tile to) {
    const Tile border = (plot + step) * plotTiles;
    const Tile first = step.x != 0 ? Tile{border.x, from.y} : Tile{from.x, border.y};
    const Tile second = step.x != 0 ? Tile{border.x, to.y} : Tile{to.x, border.y};
    digStraight(plan, from, first);
    digStraight(plan, first, second);
    digStraight(plan, second, to);
}

/// Floors must not touch only at a corner.
void openPinches(GroundPlan& plan) {
    for (bool changed = true; std::exchange(changed, false);) {
        forEachTile(plan.size() - Tile{1, 1}, [&](Tile tile) {
            const bool wall = isWall(plan, tile);
            if (isWall(plan, tile + Tile{1, 1}) == wall && isWall(plan, tile + Tile{1, 0}) != wall &&
                isWall(plan, tile + Tile{0, 1}) != wall) {
                plan[wall ? tile : tile + Tile{1, 0}] = Ground::Floor;
                changed = true;
            }
        });
    }
}

} // namespace

Chambers generateChambers(const GeneratorOptions& options, bool natural, Random& random) {
    const int side = std::max(2, (2 * options.cells + plotTiles / 2) / plotTiles);
    const Tile first = Tile{random.below(2), random.below(2)} * (side - 1);
    const Carving carving{.size = {2 * side + 1, 2 * side + 1},
                          .start = {2 * random.below(side) + 1, 2 * random.below(side) + 1},
                          .choose = [&](const std::vector<Tile>& steps) { return random.pick(steps); },
                          .resume =
                              [&](std::size_t count) {
                                  return random.percent(30)
                                             ? static_cast<std::size_t>(random.below(static_cast<int>(count)))
                                             : count - 1;
                              }};
    const GroundPlan links = carve(carving, options.loopsPerMille, random);
    const Tile last = farthestPlot(links, first * 2 + Tile{1, 1});

    Grid<Chamber> chambers(Tile{side, side});
    forEachTile(chambers.size(), [&](Tile plot) { chambers[plot] = drawChamber(plot, random); });
    chambers[first] = {middleOfPlot(first), {2, 2}};
    chambers[last] = {middleOfPlot(last), {largestReach, largestReach}};

    GroundPlan plan(Tile{side * plotTiles + 1, side * plotTiles + 1}, Ground::Wall);
    forEachTile(chambers.size(), [&](Tile plot) { hollowOut(plan, chambers[plot], natural); });
    forEachTile(chambers.size(), [&](Tile plot) {
        for (const Tile step : {Tile{1, 0}, Tile{0, 1}}) {
            if (!isWall(links, plot * 2 + Tile{1, 1} + step)) {
                digCorridor(plan, plot, step, chambers[plot].middle, chambers[plot + step].middle);
            }
        }
    });
    openPinches(plan);
    return {natural ? rockMask(plan, settings::roughness.usual, random) : wornMask(plan, random),
            chambers[first].middle, chambers[last].middle};
}

} // namespace mazerace
