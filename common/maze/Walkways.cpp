#include "common/maze/Walkways.hpp"

#include <algorithm>

namespace mazerace {

Walkways::Answers Walkways::answers(Tile tile) {
    if (!m_answers.contains(tile)) {
        return {};
    }
    if (!m_answers[tile].known) {
        const Pixel centre = pixelOf(centreOf(tile));
        const auto clear = [&](Pixel step) {
            // From the far end, where a wall is most likely.
            for (int distance = tilePixels; distance > 0; --distance) {
                if (!m_body.fits(*m_mask, centre + step * distance)) {
                    return false;
                }
            }
            return true;
        };
        const bool fits = m_body.fits(*m_mask, centre);
        m_answers[tile] = {true, fits, fits && clear({1, 0}), fits && clear({0, 1})};
    }
    return m_answers[tile];
}

bool Walkways::standable(Tile tile) {
    return answers(tile).standable;
}

bool Walkways::linked(Tile tile, Tile step) {
    const Answers upperLeft = answers(step.x + step.y > 0 ? tile : tile + step);
    return step.x != 0 ? upperLeft.right : upperLeft.down;
}

int Walkways::linkCount(Tile tile) {
    return static_cast<int>(std::ranges::count_if(sideSteps, [&](Tile step) { return linked(tile, step); }));
}

void Walkways::forget(Tile tile) {
    for (const Tile affected : {tile, tile - Tile{1, 0}, tile - Tile{0, 1}}) {
        if (m_answers.contains(affected)) {
            m_answers[affected] = {};
        }
    }
}

Grid<int> Walkways::distancesFrom(Tile origin) {
    Grid<int> distances(m_mask->size(), unreachable);
    distances[origin] = 0;
    std::vector<Tile> queue{origin};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Tile tile = queue[next];
        for (const Tile step : sideSteps) {
            if (linked(tile, step) && distances[tile + step] == unreachable) {
                distances[tile + step] = distances[tile] + 1;
                queue.push_back(tile + step);
            }
        }
    }
    return distances;
}

} // namespace mazerace
