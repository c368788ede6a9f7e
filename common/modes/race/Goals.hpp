// Where a racer should go next: the first stop of the cheapest way that it can think of to finish the floor.
//
// A way is some of the known coins in some order, and then the exit or a teleporter. What cannot be known is priced by
// what it costs on average: the coins still to be found, and a whole fresh maze.
#pragma once

#include "common/bots/Habits.hpp"
#include "common/bots/Router.hpp"
#include "common/features/pickups/ClueTracker.hpp"

namespace mazerace::bots {

struct Goal {
    enum class Kind { Coin, Exit, Teleporter, FindCoins, FindExit, FindAnything };

    Kind kind = Kind::FindAnything;
    Route route;
};

Goal chooseGoal(const View& view, const Habits& habits, ClueTracker& clues, Router& router, const KnownMaze& maze);

/// Whether an goal to an unseen tile has learned what it went for.
bool searchIsOver(Goal::Kind kind, Tile goal, const ClueTracker& clues, const KnownMaze& maze);

} // namespace mazerace::bots
