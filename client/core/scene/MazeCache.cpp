#include "client/core/scene/MazeCache.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace mazerace::client {

Result<> MazeCache::receive(const protocol::Paint& paint) {
    const std::pair floor(paint.match, paint.floor);
    if (paint.palette) {
        // After a rejoin it all comes again, and what is on show need not vanish until it has.
        if (m_floor != floor || m_received.palette != *paint.palette) {
            m_shown.reset();
        }
        m_floor = floor;
        m_received = {};
        m_unshown.clear();
    } else if (m_floor != floor) {
        return failure("paint came before its palette");
    }
    return protocol::addPaint(m_received, paint).map([&] {
        for (const auto& [tile, pixels] : paint.tiles) {
            m_unshown.push_back(tile);
        }
    });
}

std::shared_ptr<const PaintedBoard> MazeCache::board(protocol::MatchId match, int floor) {
    if (m_floor != std::pair(match, floor)) {
        return nullptr;
    }
    if (!m_shown) {
        m_shown = std::make_shared<PaintedBoard>(PaintedBoard{m_received.palette});
    }
    for (const Tile tile : std::exchange(m_unshown, {})) {
        if (m_shown->tiles.size() < PaintedBoard::maxTiles) {
            m_shown->tiles.emplace(tile, m_received.tiles.at(tile));
        }
    }
    return m_shown;
}

std::shared_ptr<const KnownMaze> MazeCache::copyOf(const std::shared_ptr<const KnownMaze>& maze) {
    std::erase_if(m_copies, [](const Copy& copy) { return copy.original.expired(); });
    auto copy = std::ranges::find(m_copies, maze, [](const Copy& each) { return each.original.lock(); });
    if (copy == m_copies.end()) {
        copy = m_copies.insert(copy, {maze, std::make_shared<KnownMaze>(maze->size(), maze->mask().wraps())});
    }
    for (const Tile tile : std::span(maze->tiles()).subspan(copy->shown->tiles().size())) {
        copy->shown->reveal({tile, maze->mask().shape(tile), maze->recalled(tile)});
    }
    return copy->shown;
}

} // namespace mazerace::client
