#include "common/features/pickups/ClueTracker.hpp"

#include "common/features/pickups/Pickups.hpp"

#include <algorithm>
#include <cstdlib>

namespace mazerace::bots {
namespace {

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
      m_searched(m_maze->size()),
      m_exitFinder(m_maze, usesClues),
      m_tilesUnsearched(m_maze->size().x * m_maze->size().y) {}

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
    m_exitFinder.narrow(view.exit.from, view.exit.bearing);
    const int reach = view.glintRadius() / tileUnits;
    forEachTile({2 * reach + 1, 2 * reach + 1}, [&](Tile offset) {
        const Tile tile = tileOf(view.exit.from) + offset - Tile{reach, reach};
        if (m_searched.valueOr(tile, 1) == 0 && within(centreOf(tile), view.exit.from, view.glintRadius())) {
            noteSearched(tile);
        }
    });
}

} // namespace mazerace::bots
