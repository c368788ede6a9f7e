#include "common/features/pickups/BearingFinder.hpp"

#include <algorithm>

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

} // namespace

BearingFinder::BearingFinder(std::shared_ptr<const KnownMaze> maze, bool used)
    : m_maze(std::move(maze)), m_ruledOut(m_maze->size()) {
    forEachTile(used ? m_maze->size() : Tile{}, [&](Tile tile) { m_candidates.push_back(tile); });
}

void BearingFinder::narrow(Vec from, Bearing bearing) {
    const Vec direction = alongBearing(bearing, tileUnits);
    std::erase_if(m_candidates, [&](Tile tile) {
        m_ruledOut[tile] = liesAlong(tile, from, direction) ? 0 : 1;
        return m_ruledOut[tile] != 0;
    });
    if (m_candidates.size() < m_candidates.capacity() / 4) { // The first bearing rules out nearly the whole maze.
        m_candidates.shrink_to_fit();
    }
}

std::optional<Pixel> BearingFinder::guess(Tile from) {
    std::erase_if(m_candidates, [&](Tile tile) { return m_maze->knows(tile); });
    if (m_candidates.empty()) {
        return std::nullopt;
    }
    const auto middle = m_candidates.begin() + std::ssize(m_candidates) / 2;
    std::ranges::nth_element(m_candidates, middle, {},
                             [&](Tile tile) { return std::pair(lengthSquared(tile - from), tile); });
    return pixelOf(centreOf(*middle));
}

} // namespace mazerace::bots
