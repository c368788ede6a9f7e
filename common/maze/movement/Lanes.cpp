#include "common/maze/movement/Lanes.hpp"

#include <algorithm>

namespace mazerace {

bool Lanes::follow(Vec& place, Side& heading, int distance, const Choose& choose) const {
    while (distance > 0) {
        if (pastCentre(place, heading) == 0) {
            const std::optional<Side> chosen = choose(tileOf(place));
            if (!chosen) {
                return false;
            }
            heading = *chosen;
        }
        const int past = pastCentre(place, heading);
        const int stride = std::min(distance, past < 0 ? -past : tileUnits - past);
        place = m_mask->lap().wrapped(place + Vec{stepOf(heading).x, stepOf(heading).y} * stride);
        distance -= stride;
    }
    return true;
}

Grid<int> Lanes::stepsFrom(Tile origin) const {
    Grid<int> steps(m_mask->size(), unreachable);
    steps[origin] = 0;
    std::vector<Tile> queue{origin};
    for (std::size_t done = 0; done < queue.size(); ++done) {
        for (const Side side : allSides) {
            if (const Tile tile = next(queue[done], side); steps.valueOr(tile, 0) == unreachable && has(tile)) {
                steps[tile] = steps[queue[done]] + 1;
                queue.push_back(tile);
            }
        }
    }
    return steps;
}

} // namespace mazerace
