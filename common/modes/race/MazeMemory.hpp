// All that a racing bot knows of one maze.
#pragma once

#include "common/bots/Router.hpp"
#include "common/features/items/Components.hpp"
#include "common/features/pickups/ClueTracker.hpp"

namespace mazerace::bots {

struct MazeMemory {
    MazeMemory(const std::shared_ptr<const KnownMaze>& known, const View& view, bool usesClues, Random& random)
        : maze(known),
          clues(known, usesClues),
          gemFinder(known, usesClues && items::areOn(view.stage)),
          router(known, Footprint(view.tuning.bodyRadiusPixels), random) {}

    std::shared_ptr<const KnownMaze> maze;
    ClueTracker clues;
    BearingFinder gemFinder;
    Router router;
    std::vector<Tile> gated; ///< Those that the router has been told are slow, for now.
};

} // namespace mazerace::bots
