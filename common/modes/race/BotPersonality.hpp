// What bots of one skill differ in. It makes a bot take other ways, and neither much better nor much worse.
#pragma once

#include "common/sim/view/View.hpp"

namespace mazerace::bots {

struct BotPersonality {
    int gemSteps = 15;          ///< How much further it will walk for a gem,
    int chestSteps = 4;         ///< and for a chest.
    int freshMazePercent = 100; ///< How long it expects another maze to take.
    int waitPercent = 100;      ///< How much it minds waiting for a dark coin.
};

constexpr std::array<BotPersonality, 4> characters{{
    {.gemSteps = 8, .chestSteps = 2, .waitPercent = 130}, // The sprinter
    {.gemSteps = 22},                                     // The gem hunter
    {.freshMazePercent = 85, .waitPercent = 160},         // The loner
    {.gemSteps = 12, .chestSteps = 7, .waitPercent = 80}, // The scrapper
}};

/// For a racer on the start. Neighbouring seats differ, and the maze decides which seat has which.
inline BotPersonality characterOf(const View& view) {
    const Tile start = tileOf(view.position);
    return characters.at(static_cast<std::size_t>(view.seat + start.x + start.y) % characters.size());
}

} // namespace mazerace::bots
