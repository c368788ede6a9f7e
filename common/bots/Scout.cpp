#include "common/bots/Scout.hpp"

#include <limits>
#include <queue>

namespace mazerace::bots {

Scout::Scout(std::shared_ptr<const KnownMaze> maze, const Tuning& tuning, bool usesClues, Random& random)
    : m_maze(std::move(maze)),
      m_usesClues(usesClues),
      m_ways(m_maze->mask(), Footprint(tuning.bodyRadiusPixels)),
      m_notes(m_maze->size()) {
    forEachTile(m_maze->size(), [&](Tile tile) {
        m_notes[tile].hunch = static_cast<std::uint8_t>(random.below(3));
        m_exitCandidates.push_back(tile);
    });
}

bool Scout::observe(const View& view) {
    const bool newTiles = m_tilesRead < m_maze->tiles().size();
    for (; m_tilesRead < m_maze->tiles().size(); ++m_tilesRead) {
        m_ways.forget(m_maze->tiles()[m_tilesRead]);
    }
    if (const auto exit = std::ranges::find(view.things, Thing::Kind::Exit, &Thing::kind); exit != view.things.end()) {
        m_exit = tileOf(exit->position);
    }
    if (m_usesClues && std::exchange(m_lastClueTile, tileOf(view.exit.from)) != tileOf(view.exit.from)) {
        noteClues(view);
    }
    return noteCoins(view) || newTiles;
}

bool Scout::noteCoins(const View& view) {
    // A glint that has gone out of range is remembered. One that is gone while in range has been taken.
    std::vector<Tile> coins = m_coins;
    std::erase_if(coins, [&](Tile tile) {
        return m_maze->knows(tile) || within(centreOf(tile), view.exit.from, view.tuning.glintRadius);
    });
    for (const Thing& thing : view.things) {
        if (thing.kind == Thing::Kind::Coin && (m_usesClues || m_maze->knows(tileOf(thing.position)))) {
            coins.push_back(tileOf(thing.position));
        }
    }
    std::ranges::sort(coins);
    return std::exchange(m_coins, coins) != coins;
}

void Scout::noteClues(const View& view) {
    std::erase_if(m_exitCandidates, [&](Tile tile) {
        m_notes[tile].offBearing = bearingOf(centreOf(tile) - view.exit.from) != view.exit.bearing;
        return m_notes[tile].offBearing;
    });
    const int reach = view.tuning.glintRadius / tileUnits;
    forEachTile({2 * reach + 1, 2 * reach + 1}, [&](Tile offset) {
        const Tile tile = tileOf(view.exit.from) + offset - Tile{reach, reach};
        if (m_notes.contains(tile) && within(centreOf(tile), view.exit.from, view.tuning.glintRadius)) {
            m_notes[tile].searchedForGlints = true;
        }
    });
}

bool Scout::mayBeExit(Tile tile) const {
    return m_exit ? tile == *m_exit : !m_maze->knows(tile) && !m_notes[tile].offBearing;
}

bool Scout::mayStep(Tile tile, Tile step) {
    const Tile next = tile + step;
    const Tile size = m_maze->size();
    if (!m_maze->knows(next)) {
        return next.x > 0 && next.y > 0 && next.x < size.x - 1 && next.y < size.y - 1; // The rim is always wall.
    }
    return m_maze->knows(tile) ? m_ways.linked(tile, step) : m_ways.standable(next);
}

Route Scout::routeTo(Tile from, const std::function<bool(Tile)>& isGoal) {
    struct Visit {
        int cost = std::numeric_limits<int>::max();
        Tile before;
    };
    using Entry = std::pair<int, Tile>;

    Grid<Visit> visits(m_maze->size());
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    if (visits.contains(from)) {
        visits[from].cost = 0;
        queue.emplace(0, from);
    }
    while (!queue.empty()) {
        const auto [cost, tile] = queue.top();
        queue.pop();
        if (cost > visits[tile].cost) {
            continue;
        }
        if (isGoal(tile)) {
            Route route{{tile}, cost};
            while (route.tiles.back() != from) {
                route.tiles.push_back(visits[route.tiles.back()].before);
            }
            return route;
        }
        for (const Tile step : sideSteps) {
            const Tile next = tile + step;
            if (!mayStep(tile, step)) {
                continue;
            }
            const int total = cost + (m_maze->knows(next) ? knownStepCost : unknownStepCost + m_notes[next].hunch);
            if (total < visits[next].cost) {
                visits[next] = {total, tile};
                queue.emplace(total, next);
            }
        }
    }
    return {};
}

} // namespace mazerace::bots
