// A* over the walkways, so around the real mask. A move goes to one of the eight tiles around. A diagonal needs both
// of the tiles beside it, so that no path clips a corner.
#pragma once

#include "common/maze/Walkways.hpp"

namespace mazerace {

struct Path {
    /// Lengths are in these, to a tile: fine enough that the square root of two is right to one part in a billion.
    static constexpr std::int64_t sideLength = std::int64_t{1} << 30;
    static constexpr std::int64_t diagonalLength = 1'518'500'250;

    std::vector<Patch> patches; ///< From the first to the last.
    std::int64_t length = 0;
};

/// Keeps its tables from one search to the next.
class PathSearch {
public:
    explicit PathSearch(Walkways& ways) : m_ways(&ways) {}

    /// A shortest one, and the same one on every platform. Empty if there is none.
    std::optional<Path> find(Patch from, Patch to);

private:
    struct Visit {
        int search = 0; ///< The rest is from the search of this number.
        bool settled = false;
        std::int64_t length = 0;
        Patch before = 0;
    };

    template <typename Move>
    void forEachMove(Patch patch, const Move& move);

    Walkways* m_ways;
    int m_search = 0;
    PatchTable<Visit> m_visits;
};

} // namespace mazerace
