#include "common/maze/Backtracker.hpp"

#include "common/maze/Corners.hpp"

#include <algorithm>

namespace mazerace {
namespace {

/// The steps from a cell towards neighbouring cells for which the tile `distance` away is still wall.
std::vector<Tile> walledSteps(const GroundPlan& plan, Tile cell, int distance) {
    std::vector<Tile> steps;
    for (const Tile step : sideSteps) {
        if (plan.contains(cell + step * 2) && isWall(plan, cell + step * distance)) {
            steps.push_back(step);
        }
    }
    return steps;
}

GroundPlan carve(int cells, Random& random) {
    GroundPlan plan(Tile{2 * cells + 1, 2 * cells + 1}, Ground::Wall);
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

bool isDeadEnd(const GroundPlan& plan, Tile tile) {
    return !isWall(plan, tile) &&
           std::ranges::count_if(sideSteps, [&](Tile step) { return isWall(plan, tile + step); }) == 3;
}

void openLoops(GroundPlan& plan, int perMille, Random& random) {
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

} // namespace

PixelMask generateBacktracker(const GeneratorOptions& options, Random& random) {
    GroundPlan plan = carve(options.cells, random);
    openLoops(plan, options.loopsPerMille, random);
    return wornMask(plan, random);
}

} // namespace mazerace
