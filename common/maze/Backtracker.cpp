#include "common/maze/Backtracker.hpp"

#include "common/maze/Corners.hpp"

#include <algorithm>

namespace mazerace {
namespace {

enum class Ground : std::uint8_t { Wall, Floor };
using Plan = Grid<Ground>;

bool isWall(const Plan& plan, Tile tile) {
    return plan.valueOr(tile, Ground::Wall) == Ground::Wall;
}

/// The steps from a cell towards neighbouring cells for which the tile `distance` away is still wall.
std::vector<Tile> walledSteps(const Plan& plan, Tile cell, int distance) {
    std::vector<Tile> steps;
    for (const Tile step : sideSteps) {
        if (plan.contains(cell + step * 2) && isWall(plan, cell + step * distance)) {
            steps.push_back(step);
        }
    }
    return steps;
}

Plan carve(int cells, Random& random) {
    Plan plan(Tile{2 * cells + 1, 2 * cells + 1}, Ground::Wall);
    std::vector<Tile> trail{Tile{2 * random.below(cells) + 1, 2 * random.below(cells) + 1}};
    plan[trail.back()] = Ground::Floor;
    while (!trail.empty()) {
        const Tile cell = trail.back();
        const std::vector<Tile> steps = walledSteps(plan, cell, 2);
        if (steps.empty()) {
            trail.pop_back();
            continue;
        }
        const Tile step = random.pick(steps);
        plan[cell + step] = Ground::Floor;
        plan[cell + step * 2] = Ground::Floor;
        trail.push_back(cell + step * 2);
    }
    return plan;
}

bool isDeadEnd(const Plan& plan, Tile tile) {
    return !isWall(plan, tile) &&
           std::ranges::count_if(sideSteps, [&](Tile step) { return isWall(plan, tile + step); }) == 3;
}

void openLoops(Plan& plan, int perMille, Random& random) {
    std::vector<Tile> deadEnds;
    forEachTile(plan.size(), [&](Tile tile) {
        if (isDeadEnd(plan, tile)) {
            deadEnds.push_back(tile);
        }
    });
    random.shuffle(deadEnds);

    int toOpen = (static_cast<int>(deadEnds.size()) * perMille + 500) / 1000;
    for (const Tile cell : deadEnds) {
        if (toOpen > 0 && isDeadEnd(plan, cell)) {
            const Tile step = random.pick(walledSteps(plan, cell, 1));
            toOpen -= isDeadEnd(plan, cell + step * 2) ? 2 : 1;
            plan[cell + step] = Ground::Floor;
        }
    }
}

PixelMask wear(const Plan& plan, Random& random) {
    PixelMask mask(plan.size());
    forEachTile(plan.size(), [&](Tile tile) {
        WornTile worn{.wall = isWall(plan, tile)};
        for (std::size_t corner = 0; corner < cornerSteps.size(); ++corner) {
            const Tile step = cornerSteps[corner];
            if (isWall(plan, tile + Tile{step.x, 0}) != worn.wall &&
                isWall(plan, tile + Tile{0, step.y}) != worn.wall) {
                // The deepest wear would narrow a corridor if it filled a corner in.
                worn.wear[corner] = random.between(1, worn.wall ? wearKinds - 1 : wearKinds - 2);
            }
        }
        mask.setShape(tile, shapeOf(worn));
    });
    return mask;
}

} // namespace

PixelMask generateBacktracker(const GeneratorOptions& options, Random& random) {
    Plan plan = carve(options.cells, random);
    openLoops(plan, options.loopsPerMille, random);
    return wear(plan, random);
}

} // namespace mazerace
