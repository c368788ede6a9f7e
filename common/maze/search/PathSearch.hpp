// A* over the nav graph, so around the real mask. A move goes to one of the eight tiles around. A diagonal needs both
// of the tiles beside it, so that no path clips a corner.
#pragma once

#include "common/maze/search/NavGraph.hpp"

#include <limits>
#include <span>

namespace mazerace {

struct Path {
    /// Lengths are in these, to a tile: fine enough that the square root of two is right to one part in a billion.
    static constexpr std::int64_t sideLength = std::int64_t{1} << 30;
    static constexpr std::int64_t diagonalLength = 1'518'500'250;

    std::vector<Patch> patches; ///< From the first to the last.
    std::int64_t length = 0;
};

/// Keeps its tables from one search to the next, so the mask must not change.
class PathSearch {
public:
    explicit PathSearch(NavGraph& ways) : m_ways(&ways) {}

    /// A shortest one, and the same one on every platform. Empty if there is none of at most that length.
    std::optional<Path> find(Patch from, Patch to, std::int64_t longest = std::numeric_limits<std::int64_t>::max());

private:
    struct Move {
        std::uint32_t to = 0;
        bool diagonal = false;
    };

    struct Visit {
        std::int64_t length = 0;
        std::uint32_t before = 0;
        int search = 0; ///< The two above and `settled` are from the search of this number.
        std::uint32_t firstMove = 0;
        std::int16_t moveCount = -1; ///< Until they are worked out.
        bool settled = false;
    };

    std::span<const Move> movesFrom(Patch patch);

    NavGraph* m_ways;
    int m_search = 0;
    PatchTable<Visit> m_visits;
    std::vector<Move> m_moves;
};

} // namespace mazerace
