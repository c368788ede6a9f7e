// What menus, options and screens need to know of a mode, so that none of them has to ask which one it is.
#pragma once

#include "common/game/MatchOptions.hpp"
#include "common/game/Tuning.hpp"
#include "common/maze/Generators.hpp"

#include <algorithm>
#include <span>
#include <string_view>

namespace mazerace {

struct ModeTraits {
    /// One of the ways in which a player can complete the mode.
    struct Ending {
        std::string_view name; ///< As in a Standing.
        std::string_view title;
        std::string_view story;
    };

    /// What a match of the usual size takes from a server, with expert bots. These are the race's.
    struct Cost {
        int cells = 17;         ///< That size: the largest of its usual mazes.
        int playerMicros = 400; ///< Of each second, like the next two.
        int matchMicros = 500;
        int botMicros = 1300;
        int matchKibibytes = 800;
        int botKibibytes = 600;
    };

    std::string_view pitch;               ///< One line for a menu.
    std::string_view floorWord = "floor"; ///< What it calls a floor, a coin and the exit.
    std::string_view coinWord = "coin";
    std::string_view exitWord = "exit";
    std::span<const std::string_view> floorNames; ///< A mode that names its floors has no more than these.
    std::span<const Ending> endings;
    Tuning tuning;
    bool armed = false;        ///< Its players have a Fighter, and their inputs have Hands.
    bool hasInventory = false; ///< So they also share what lies about.
    bool flies = false;        ///< Its players have a Ship, and take prizes and doors in turn.
    bool roves = false;        ///< Its players have a Rover and lives, share dots, and are ranked by points as they go.
    bool hasEnemies = false;
    bool saves = false; ///< A solo run can be put aside and resumed.

    std::string_view generator; ///< If it has one, it takes no other, and no map.
    int fewestCells = minMazeCells;
    int mostCells = maxMazeCells;
    int usualFloors = MatchOptions::usualFloors;  ///< Unless a number is asked for.
    std::span<const std::string_view> highScores; ///< The feats of which the best games are listed.
    Cost cost;

    /// How many floors a match has that asks for these. 0 is endless.
    int floorCount(int asked) const {
        const auto named = static_cast<int>(floorNames.size());
        return named > 0 && (asked == 0 || asked > named) ? named : asked;
    }

    /// Whether one player can change what another meets. Then a run cannot be repeated beside another, as a ghost's is.
    bool sharesMaze(bool enemies) const { return hasInventory || roves || (hasEnemies && enemies); }

    /// Null if it has none of that name.
    const Ending* findEnding(std::string_view name) const {
        const auto found = std::ranges::find(endings, name, &Ending::name);
        return found != endings.end() ? &*found : nullptr;
    }
};

/// Plain ones for a mode that this release lacks, which it can still show to a spectator.
const ModeTraits& traitsOf(std::string_view mode);

} // namespace mazerace
