// Works out where something unseen must be, from the bearings to it.
#pragma once

#include "common/sim/view/KnownMaze.hpp"

#include <optional>

namespace mazerace::bots {

class BearingFinder {
public:
    /// One that is not `used` makes no guess, and rules nothing out.
    BearingFinder(std::shared_ptr<const KnownMaze> maze, bool used);

    void narrow(Vec from, Bearing bearing);

    /// The middle one of the unseen tiles that agree with every bearing so far.
    std::optional<Pixel> guess(Tile from);
    bool mayBe(Tile tile) const { return !m_maze->knows(tile) && m_ruledOut[tile] == 0; }

private:
    std::shared_ptr<const KnownMaze> m_maze;
    Grid<std::uint8_t> m_ruledOut;
    std::vector<Tile> m_candidates;
};

} // namespace mazerace::bots
