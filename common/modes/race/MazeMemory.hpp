// All that a racing bot knows of one maze.
#pragma once

#include "common/bots/RoutePlanner.hpp"
#include "common/features/items/Components.hpp"
#include "common/features/pickups/ClueTracker.hpp"

#include <map>
#include <set>

namespace mazerace::bots {

struct MazeMemory {
    MazeMemory(const std::shared_ptr<const KnownMaze>& known, const View& view, bool usesClues, Random& random)
        : maze(known),
          clues(known, usesClues),
          gemFinder(known, usesClues && items::areOn(view.stage)),
          router(known, CollisionDisc(view.tuning.bodyRadiusPixels), random) {}

    /// Takes in a view of this maze. True if there is something new to plan by.
    bool observe(const View& view);

    std::shared_ptr<const KnownMaze> maze;
    ClueTracker clues;
    BearingFinder gemFinder;
    RoutePlanner router;
    std::map<Pixel, Tick> darkUntil; ///< Of each coin that it lacks and has seen dark, if only through a wall.
    std::map<EntityId, Thing> gates; ///< Until they sink, so that one going out of sight changes no plan.
    std::vector<Tile> gated;         ///< Those that the router has been told are slow, for now.

private:
    struct Prizes {
        bool gemLeft = false;
        bool itemInHand = false;
        std::set<EntityId> inSight; ///< The gem and the chests.

        friend bool operator==(const Prizes&, const Prizes&) = default;
    };

    bool notePrizes(const View& view);
    bool noteDarkCoins(const View& view);
    bool noteGates(const View& view);

    Tile m_lastGemClue;
    Prizes m_prizes;
};

} // namespace mazerace::bots
