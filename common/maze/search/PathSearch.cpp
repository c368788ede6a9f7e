#include "common/maze/search/PathSearch.hpp"

#include <algorithm>
#include <cstdlib>
#include <queue>
#include <utility>

namespace mazerace {
namespace {

/// What the length would be with no walls.
std::int64_t openLength(Tile from, Tile to) {
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    return std::min(across, down) * Path::diagonalLength + std::abs(across - down) * Path::sideLength;
}

/// Ties go by place and never by a patch's number, which depends on what was asked before.
struct Candidate {
    std::int64_t whole = 0;
    std::uint32_t place = 0;
    std::uint32_t patch = 0;

    friend bool operator>(const Candidate& a, const Candidate& b) {
        return a.whole != b.whole ? a.whole > b.whole : a.place > b.place;
    }
};

} // namespace

std::span<const PathSearch::Move> PathSearch::movesFrom(Patch patch) {
    if (m_visits[patch].moveCount < 0) {
        const std::size_t first = m_moves.size();
        const auto addDiagonals = [&](Patch side) {
            m_ways->forEachLink(side, [&](Patch corner, Tile turn) {
                m_ways->forEachLink(patch, [&](Patch otherSide, Tile otherStep) {
                    if (turn.y != 0 && otherStep == turn && m_ways->linked(otherSide, corner)) {
                        m_moves.push_back({static_cast<std::uint32_t>(corner), true});
                    }
                });
            });
        };
        m_ways->forEachLink(patch, [&](Patch side, Tile step) {
            m_moves.push_back({static_cast<std::uint32_t>(side), false});
            if (step.x != 0) {
                addDiagonals(side);
            }
        });
        m_visits[patch].firstMove = static_cast<std::uint32_t>(first);
        m_visits[patch].moveCount = static_cast<std::int16_t>(m_moves.size() - first);
    }
    return std::span(m_moves).subspan(m_visits[patch].firstMove, static_cast<std::size_t>(m_visits[patch].moveCount));
}

std::optional<Path> PathSearch::find(Patch from, Patch to, std::int64_t longest) {
    ++m_search;
    const Tile goal = m_ways->tileOf(to);
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> open;
    const auto offer = [&](Patch patch, std::int64_t length, Patch before) {
        if (Visit& visit = m_visits[patch]; visit.search != m_search || length < visit.length) {
            visit = {length, static_cast<std::uint32_t>(before), m_search, visit.firstMove, visit.moveCount};
            const Pixel anchor = m_ways->anchorOf(patch);
            open.push({length + openLength(tileOf(anchor), goal), static_cast<std::uint32_t>(anchor.y << 16 | anchor.x),
                       static_cast<std::uint32_t>(patch)});
        }
    };

    offer(from, 0, from);
    while (!open.empty() && open.top().patch != to && open.top().whole <= longest) {
        const Patch patch = open.top().patch;
        open.pop();
        if (!std::exchange(m_visits[patch].settled, true)) {
            const std::int64_t length = m_visits[patch].length;
            for (const Move move : movesFrom(patch)) {
                offer(move.to, length + (move.diagonal ? Path::diagonalLength : Path::sideLength), patch);
            }
        }
    }
    if (open.empty() || open.top().whole > longest) {
        return std::nullopt;
    }
    Path path{{to}, m_visits[to].length};
    while (path.patches.back() != from) {
        path.patches.push_back(m_visits[path.patches.back()].before);
    }
    std::ranges::reverse(path.patches);
    return path;
}

} // namespace mazerace
