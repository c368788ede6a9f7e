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
    : m_maze(std::move(maze)), m_hoped(m_maze->size()), m_ways(m_hoped, body), m_costs(m_maze->size()) {
    const Tile last = m_maze->size() - Tile{1, 1};
    forEachTile(m_maze->size(), [&](Tile tile) {
        const bool rim = tile.x == 0 || tile.y == 0 || tile.x == last.x || tile.y == last.y;
        m_costs[tile] = static_cast<std::uint8_t>(rim ? unseenRimCost : unseenCost + random.between(0, largestHunch));
        m_hoped.setShape(tile, openShape);
    });
}

bool RoutePlanner::catchUp(std::vector<Barrier> barriers) {
    bool walls = barriers != m_barriers;
    for (; m_tilesRead < m_maze->tiles().size(); ++m_tilesRead) {
        const Tile tile = m_maze->tiles()[m_tilesRead];
        m_costs[tile] = stepCost;
        if (m_maze->mask().shape(tile) != openShape) {
            m_hoped.setShape(tile, m_maze->mask().shape(tile));
            m_ways.forget(tile);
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
                m_ways.forget(tile);
            });
        }
        for (const Barrier& barrier : m_barriers) {
            fillIn(m_hoped, barrier);
            forEachTileOf(barrier, [&](Tile tile) { m_ways.forget(tile); });
        }
    }
    return walls;
}

void RoutePlanner::markSlow(Tile tile, int steps) {
    if (m_maze->knows(tile)) {
        m_costs[tile] = static_cast<std::uint8_t>((1 + steps) * stepCost);
    }
}

/// Dijkstra's search, with buckets for a queue (Dial). Calls `goOn(patch)` by rising cost. True if it was stopped.
template <typename GoOn>
bool RoutePlanner::flood(Pixel from, const GoOn& goOn) {
    const std::optional<Patch> first = m_ways.patchAt(from);
    ++m_search;
    if (!first) {
        return false;
    }
    const auto bucketOf = [&](int cost) -> std::vector<Patch>& {
        return m_buckets[static_cast<std::size_t>(cost) % m_buckets.size()];
    };
    std::ranges::for_each(m_buckets, &std::vector<Patch>::clear);
    m_visits[*first] = {m_search, 0, *first};
    bucketOf(0).push_back(*first);
    for (int cost = 0, waiting = 1; waiting > 0; ++cost) {
        for (const Patch patch : bucketOf(cost)) {
            --waiting;
            if (!goOn(patch)) {
                return true;
            }
            // A patch costs the same from every side, so the first way into it is the best.
            m_ways.forEachLink(patch, [&](Patch next, Tile /*step*/) {
                if (Visit& visit = m_visits[next]; visit.search != m_search) {
                    visit = {m_search, cost + m_costs[m_ways.tileOf(next)], patch};
                    bucketOf(visit.cost).push_back(next);
                    ++waiting;
                }
            });
        }
        bucketOf(cost).clear();
    }
    return false;
}

std::vector<RoutePlanner::Approach> RoutePlanner::approach(Pixel from, std::span<const Pixel> targets) {
    std::vector<std::optional<Patch>> patches;
    for (const Pixel target : targets) {
        patches.push_back(m_ways.patchAt(target));
    }
    const auto reached = [&](std::optional<Patch> patch) { return patch && m_visits[*patch].search == m_search; };
    std::vector<Patch> unseen;
    auto awaited = patches.begin();
    const bool stopped = flood(from, [&](Patch patch) {
        if (!m_maze->knows(m_ways.tileOf(patch))) {
            unseen.push_back(patch);
        }
        while (awaited != patches.end() && (!*awaited || reached(*awaited))) {
            ++awaited;
        }
        return awaited != patches.end() && unseen.size() < mostUnseenSearched;
    });

    std::vector<Approach> approaches(targets.size());
    for (std::size_t index = 0; index < targets.size(); ++index) {
        Approach& best = approaches[index];
        if (reached(patches[index])) {
            best = {*patches[index], m_visits[*patches[index]].cost};
        } else if (stopped && patches[index]) {
            for (const Patch patch : unseen) {
                const Tile rest = tileOf(targets[index]) - m_ways.tileOf(patch);
                const int cost =
                    m_visits[patch].cost + (std::abs(rest.x) + std::abs(rest.y)) * (unseenCost + largestHunch);
                best = cost < best.cost ? Approach{patch, cost} : best;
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

Route RoutePlanner::routeBackFrom(Patch end, Pixel goal) {
    Route route{goal};
    for (Patch patch = m_visits[end].before; m_visits[patch].before != patch; patch = m_visits[patch].before) {
        route.push_back(m_ways.anchorOf(patch));
    }
    return route;
}

Route RoutePlanner::routeTo(Pixel from, Pixel target) {
    const Approach way = approach(from, {&target, 1}).front();
    if (way.cost == noWay) {
        return {};
    }
    return routeBackFrom(way.patch, m_ways.patchAt(target) == way.patch ? target : m_ways.anchorOf(way.patch));
}

Route RoutePlanner::routeToNearest(Pixel from, const std::function<bool(Tile)>& isGoal) {
    Patch last = 0;
    const bool found = flood(from, [&](Patch patch) { return !isGoal(m_ways.tileOf(last = patch)); });
    return found ? routeBackFrom(last, m_ways.anchorOf(last)) : Route{};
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
