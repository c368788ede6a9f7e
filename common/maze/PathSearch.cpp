#include "common/maze/PathSearch.hpp"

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
    std::int64_t rest = 0;
    Pixel anchor;
    Patch patch = 0;

    friend auto operator<=>(const Candidate&, const Candidate&) = default;
};

} // namespace

template <typename Move>
void PathSearch::forEachMove(Patch patch, const Move& move) {
    m_ways->forEachLink(patch, [&](Patch side, Tile step) {
        move(side, Path::sideLength);
        if (step.x == 0) {
            return;
        }
        m_ways->forEachLink(side, [&](Patch corner, Tile turn) {
            if (turn.y == 0) {
                return;
            }
            m_ways->forEachLink(patch, [&](Patch otherSide, Tile otherStep) {
                if (otherStep == turn && m_ways->linked(otherSide, corner)) {
                    move(corner, Path::diagonalLength);
                }
            });
        });
    });
}

std::optional<Path> PathSearch::find(Patch from, Patch to) {
    ++m_search;
    const Tile goal = m_ways->tileOf(to);
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> open;
    const auto offer = [&](Patch patch, std::int64_t length, Patch before) {
        if (Visit& visit = m_visits[patch]; visit.search != m_search || length < visit.length) {
            visit = {m_search, false, length, before};
            const std::int64_t rest = openLength(m_ways->tileOf(patch), goal);
            open.push({length + rest, rest, m_ways->anchorOf(patch), patch});
        }
    };

    offer(from, 0, from);
    while (!open.empty() && open.top().patch != to) {
        const Patch patch = open.top().patch;
        open.pop();
        if (!std::exchange(m_visits[patch].settled, true)) {
            const std::int64_t length = m_visits[patch].length;
            forEachMove(patch, [&](Patch next, std::int64_t more) { offer(next, length + more, patch); });
        }
    }
    if (open.empty()) {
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
