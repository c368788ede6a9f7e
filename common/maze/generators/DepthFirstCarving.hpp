// Depth-first carving on a lattice. Cells are the tiles with two odd coordinates, and a step is two tiles long.
#pragma once

#include "common/maze/generators/CornerShapes.hpp"

#include <functional>

namespace mazerace {

struct Carving {
    Tile size;
    Tile start;

    /// Whether a cell of the plan is a part of the maze.
    std::function<bool(Tile)> includes = [](Tile /*cell*/) { return true; };

    /// Picks one of the sideSteps that lead to an untouched cell.
    std::function<Tile(const std::vector<Tile>&)> choose;

    /// Picks the entry of a stack of that many cells to dig on from. The newest is last.
    std::function<std::size_t(std::size_t)> resume = [](std::size_t count) { return count - 1; };
};

/// A perfect maze, in which a share of the dead ends is then opened into loops.
GroundPlan carve(const Carving& carving, int loopsPerMille, Random& random);

/// How many of the four tiles beside this one are floor.
int exitsOf(const GroundPlan& plan, Tile tile);

bool isDeadEnd(const GroundPlan& plan, Tile tile);

/// Offers the dead ends in a random order to `open`, until that share of them is gone. It returns how many it removed.
void openDeadEnds(const GroundPlan& plan, int perMille, Random& random, const std::function<int(Tile)>& open);

} // namespace mazerace
