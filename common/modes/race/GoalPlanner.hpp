// Where a racer should go next: the first stop of the cheapest way that it can think of to finish the floor.
//
// A way is some of the known coins in some order, perhaps with the gem and a chest, and then the exit or a teleporter.
// What cannot be known is priced by what it costs on average: the coins still to be found, and a whole fresh maze.
#pragma once

#include "common/bots/SkillProfile.hpp"
#include "common/modes/race/BotPersonality.hpp"
#include "common/modes/race/MazeMemory.hpp"

namespace mazerace::bots {

struct Goal {
    enum class Kind { Coin, Gem, Chest, Exit, Teleporter, Leader, FindCoins, FindGem, FindExit, FindAnything };

    Kind kind = Kind::FindAnything;
    Route route;
};

Goal chooseGoal(const View& view, const SkillProfile& profile, const BotPersonality& character, MazeMemory& memory);

/// Whether a walk to an unseen tile has learned what it went for.
bool searchIsOver(Goal::Kind kind, Tile goal, const MazeMemory& memory);

/// At most that many, by the walk to them.
std::vector<Pixel> nearestFew(RoutePlanner& router, Pixel here, const std::vector<Pixel>& places, std::size_t most);

} // namespace mazerace::bots
