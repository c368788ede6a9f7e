#include "common/features/pickups/ClueTracker.hpp"

#include "common/features/pickups/Pickups.hpp"

#include <algorithm>
#include <cstdlib>

namespace mazerace::bots {
namespace {

/// Whether any part of the tile may lie within half a step of the bearing.
bool liesAlong(Tile tile, Vec from, Vec direction) {
    constexpr std::int64_t slack = tileUnits * 3 / 4;
    const Vec offset = centreOf(tile) - from;
    const std::int64_t ahead =
        (std::int64_t{offset.x} * direction.x + std::int64_t{offset.y} * direction.y) / tileUnits;
    const std::int64_t aside =
        (std::int64_t{offset.x} * direction.y - std::int64_t{offset.y} * direction.x) / tileUnits;
    return ahead >= -slack && std::abs(aside) <= slack + ahead / 20; // The tangent of half a step is 0.049.
}

template <typename T>
bool addIfNew(std::vector<T>& items, T item) {
    const bool isNew = std::ranges::find(items, item) == items.end();
    if (isNew) {
        items.push_back(item);
    }
    return isNew;
}

} // namespace

ClueTracker::ClueTracker(std::shared_ptr<const KnownMaze> maze, bool usesClues, IsGoal isGoal)
    : m_maze(std::move(maze)),
      m_usesClues(usesClues),
      m_isGoal(std::move(isGoal)),
      m_notes(m_maze->size()),
      m_tilesUnsearched(m_maze->size().x * m_maze->size().y) {
    if (usesClues) {
        forEachTile(m_maze->size(), [&](Tile tile) { m_exitCandidates.push_back(tile); });
    }
}

bool ClueTracker::observe(const View& view) {
    for (; m_tilesRead < m_maze->tiles().size(); ++m_tilesRead) {
        noteSearched(m_maze->tiles()[m_tilesRead]);
    }
    bool news = noteCoins(view);
    for (const Thing& thing : view.things) {
        const Pixel place = pixelOf(thing.position);
        if (m_isGoal(thing) && (m_usesClues || !typeOf(thing.kind).glints || m_maze->knows(tileOf(place)))) {
            news = std::exchange(m_exit, place) != place || news;
        } else if (thing.kind == kind::teleporter) {
            news = addIfNew(m_teleporters, place) || news;
        }
    }
    if (m_usesClues && std::exchange(m_lastClueTile, tileOf(view.exit.from)) != tileOf(view.exit.from)) {
        noteClues(view);
    }
    return news;
}

bool ClueTracker::noteCoins(const View& view) {
    const auto isShown = [&](Pixel coin) {
        return std::ranges::any_of(view.things, [&](const Thing& thing) {
            return thing.kind == kind::coin && pixelOf(thing.position) == coin;
        });
    };
    // A glint that has gone out of range is remembered. One that is gone from close by has been taken.
    bool news = std::erase_if(m_coins, [&](Pixel coin) {
                    return within(centreOf(coin), view.position, 2 * tileUnits) && !isShown(coin);
                }) > 0;
    for (const Thing& thing : view.things) {
        if (thing.kind == kind::coin && (m_usesClues || m_maze->knows(tileOf(thing.position))) &&
            addIfNew(m_coins, pixelOf(thing.position))) {
            addIfNew(m_coinIds, thing.id);
            news = true;
        }
    }
    return news;
}

void ClueTracker::noteClues(const View& view) {
    const Vec direction = alongBearing(view.exit.bearing, tileUnits);
    std::erase_if(m_exitCandidates, [&](Tile tile) {
        m_notes[tile].offBearing = !liesAlong(tile, view.exit.from, direction);
        return m_notes[tile].offBearing;
    });
    const int reach = view.glintRadius() / tileUnits;
    forEachTile({2 * reach + 1, 2 * reach + 1}, [&](Tile offset) {
        const Tile tile = tileOf(view.exit.from) + offset - Tile{reach, reach};
        if (m_notes.contains(tile) && within(centreOf(tile), view.exit.from, view.glintRadius())) {
            noteSearched(tile);
        }
    });
}

std::optional<Pixel> ClueTracker::guessExit(Tile from) {
    std::erase_if(m_exitCandidates, [&](Tile tile) { return m_maze->knows(tile); });
    if (m_exit || m_exitCandidates.empty()) {
        return m_exit;
    }
    const auto middle = m_exitCandidates.begin() + std::ssize(m_exitCandidates) / 2;
    std::ranges::nth_element(m_exitCandidates, middle, {},
                             [&](Tile tile) { return std::pair(lengthSquared(tile - from), tile); });
    return pixelOf(centreOf(*middle));
}

} // namespace mazerace::bots
