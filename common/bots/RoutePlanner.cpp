#include "common/bots/RoutePlanner.hpp"

#include <algorithm>
#include <cstdlib>

namespace mazerace::bots {
namespace {

/// Only a little dearer than a known tile, since looking usually pays. Each also has a hunch, so that no two bots guess
/// alike.
constexpr int unseenCost = 5;
constexpr int largestHunch = 2;
constexpr int unseenRimCost = 31; // Nearly always wall.

/// Past this many unseen patches a search stops, and guesses the rest. Only very large mazes have so many.
constexpr std::size_t mostUnseenSearched = 2500;

} // namespace

RoutePlanner::RoutePlanner(std::shared_ptr<const KnownMaze> maze, const CollisionDisc& body, Random& random)
    : m_maze(std::move(maze)), m_hoped(m_maze->size()), m_ways(m_hoped, body), m_flood(m_ways, m_maze->size()) {
    const Tile last = m_maze->size() - Tile{1, 1};
    forEachTile(m_maze->size(), [&](Tile tile) {
        const bool rim = tile.x == 0 || tile.y == 0 || tile.x == last.x || tile.y == last.y;
        m_flood.setCost(tile, rim ? unseenRimCost : unseenCost + random.between(0, largestHunch));
        m_hoped.setShape(tile, openShape);
    });
}

bool RoutePlanner::catchUp(std::vector<Barrier> barriers) {
    bool walls = barriers != m_barriers;
    for (; m_tilesRead < m_maze->tiles().size(); ++m_tilesRead) {
        const Tile tile = m_maze->tiles()[m_tilesRead];
        m_flood.setCost(tile, stepCost);
        if (m_maze->mask().shape(tile) != openShape) {
            m_hoped.setShape(tile, m_maze->mask().shape(tile));
            m_flood.forget(tile);
            walls = true;
        }
    }
    const auto forEachTileOf = [&](const Barrier& barrier, const auto& visit) {
        const Tile first = tileOf(barrier.first);
        forEachTile(tileOf(barrier.last) - first + Tile{1, 1}, [&](Tile offset) {
            if (m_hoped.contains(first + offset)) {
                visit(first + offset);
            }
        });
    };
    if (walls) {
        for (const Barrier& old : std::exchange(m_barriers, std::move(barriers))) {
            forEachTileOf(old, [&](Tile tile) {
                m_hoped.setShape(tile, m_maze->knows(tile) ? m_maze->mask().shape(tile) : openShape);
                m_flood.forget(tile);
            });
        }
        for (const Barrier& barrier : m_barriers) {
            fillIn(m_hoped, barrier);
            forEachTileOf(barrier, [&](Tile tile) { m_flood.forget(tile); });
        }
    }
    return walls;
}

void RoutePlanner::markSlow(Tile tile, int steps) {
    if (m_maze->knows(tile)) {
        m_flood.setCost(tile, (1 + steps) * stepCost);
    }
}

std::vector<RoutePlanner::Approach> RoutePlanner::approach(Pixel from, std::span<const Pixel> targets) {
    std::vector<std::optional<Flood::Place>> places;
    for (const Pixel target : targets) {
        places.push_back(m_flood.placeAt(target));
    }
    std::vector<Flood::Place> unseen;
    auto awaited = places.begin();
    const bool stopped = m_flood.run(from, [&](Flood::Place place) {
        if (!m_maze->knows(place.tile())) {
            unseen.push_back(place);
        }
        while (awaited != places.end() && (!*awaited || m_flood.reached(**awaited))) {
            ++awaited;
        }
        return awaited != places.end() && unseen.size() < mostUnseenSearched;
    });

    std::vector<Approach> approaches(targets.size());
    for (std::size_t index = 0; index < targets.size(); ++index) {
        Approach& best = approaches[index];
        const std::optional<Flood::Place> target = places[index];
        if (target && m_flood.reached(*target)) {
            best = {*target, m_flood.costTo(*target)};
        } else if (target && stopped) {
            for (const Flood::Place place : unseen) {
                const Tile rest = target->tile() - place.tile();
                const int cost =
                    m_flood.costTo(place) + (std::abs(rest.x) + std::abs(rest.y)) * (unseenCost + largestHunch);
                best = cost < best.cost ? Approach{place, cost} : best;
            }
        }
    }
    return approaches;
}

std::vector<int> RoutePlanner::costsFrom(Pixel from, std::span<const Pixel> targets) {
    std::vector<int> costs;
    for (const Approach& each : approach(from, targets)) {
        costs.push_back(each.cost);
    }
    return costs;
}

Route RoutePlanner::routeBackFrom(Flood::Place end, Pixel goal) {
    Route route{goal};
    for (Flood::Place place = m_flood.before(end); m_flood.before(place) != place; place = m_flood.before(place)) {
        route.push_back(m_flood.anchorOf(place));
    }
    return route;
}

Route RoutePlanner::routeTo(Pixel from, Pixel target) {
    const Approach way = approach(from, {&target, 1}).front();
    if (way.cost == noWay) {
        return {};
    }
    return routeBackFrom(way.place, m_flood.placeAt(target) == way.place ? target : m_flood.anchorOf(way.place));
}

Route RoutePlanner::routeToNearest(Pixel from, const std::function<bool(Tile)>& isGoal) {
    Flood::Place last;
    const bool found = m_flood.run(from, [&](Flood::Place place) { return !isGoal((last = place).tile()); });
    return found ? routeBackFrom(last, m_flood.anchorOf(last)) : Route{};
}

bool RoutePlanner::holds(const Route& route) {
    std::optional<Patch> before;
    for (const Pixel pixel : route) {
        const std::optional<Patch> patch = m_ways.patchAt(pixel);
        if (!patch || (before && !m_ways.linked(*before, *patch))) {
            return false;
        }
        before = patch;
    }
    return true;
}

} // namespace mazerace::bots
