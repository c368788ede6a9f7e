#include "common/maze/generators/DepthFirstCarving.hpp"

#include <algorithm>
#include <deque>

namespace mazerace {
namespace {

/// The steps from a cell towards neighbouring cells for which the tile `distance` away is still wall.
std::vector<Tile> walledSteps(const Carving& carving, const GroundPlan& plan, Tile cell, int distance) {
    std::vector<Tile> steps;
    for (const Tile step : sideSteps) {
        const Tile next = cell + step * 2;
        if (plan.contains(next) && carving.includes(next) && isWall(plan, cell + step * distance)) {
            steps.push_back(step);
        }
    }
    return steps;
}

GroundPlan carveTree(const Carving& carving) {
    GroundPlan plan(carving.size, Ground::Wall);
    std::deque<Tile> trail{carving.start};
    plan[carving.start] = Ground::Floor;
    while (!trail.empty()) {
        const std::size_t entry = carving.resume(trail.size());
        const Tile cell = trail[entry];
        const std::vector<Tile> steps = walledSteps(carving, plan, cell, 2);
        if (steps.empty()) {
            if (entry + 1 == trail.size()) {
                trail.pop_back();
            } else { // The oldest fills the gap, so that no other entry has to move.
                trail[entry] = trail.front();
                trail.pop_front();
            }
            continue;
        }
        const Tile step = carving.choose(steps);
        plan[cell + step] = Ground::Floor;
        plan[cell + step * 2] = Ground::Floor;
        trail.push_back(cell + step * 2);
    }
    return plan;
}

} // namespace

GroundPlan carve(const Carving& carving, int loopsPerMille, Random& random) {
    GroundPlan plan = carveTree(carving);
    openDeadEnds(plan, loopsPerMille, random, [&](Tile cell) {
        const std::vector<Tile> steps = walledSteps(carving, plan, cell, 1);
        if (steps.empty()) {
            return 0; // A corner of a pyramid has only one neighbour.
        }
        const Tile step = random.pick(steps);
        const int removed = isDeadEnd(plan, cell + step * 2) ? 2 : 1;
        plan[cell + step] = Ground::Floor;
        return removed;
    });
    return plan;
}

int exitsOf(const GroundPlan& plan, Tile tile) {
    return static_cast<int>(std::ranges::count_if(sideSteps, [&](Tile step) { return !isWall(plan, tile + step); }));
}

bool isDeadEnd(const GroundPlan& plan, Tile tile) {
    return !isWall(plan, tile) && exitsOf(plan, tile) == 1;
}

void openDeadEnds(const GroundPlan& plan, int perMille, Random& random, const std::function<int(Tile)>& open) {
    std::vector<Tile> deadEnds;
    forEachTile(plan.size(), [&](Tile tile) {
        if (isDeadEnd(plan, tile)) {
            deadEnds.push_back(tile);
        }
    });
    random.shuffle(deadEnds);

    int toOpen = (static_cast<int>(deadEnds.size()) * perMille + 500) / 1000;
    for (const Tile tile : deadEnds) {
        if (toOpen > 0 && isDeadEnd(plan, tile)) {
            toOpen -= open(tile);
        }
    }
}

} // namespace mazerace
