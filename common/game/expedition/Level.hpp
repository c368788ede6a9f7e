// One level of the expedition, from its seed: its walls, and all that may appear in it.
#pragma once

#include "common/game/Layout.hpp"
#include "common/game/MatchOptions.hpp"
#include "common/game/expedition/ExpeditionRules.hpp"

namespace mazerace::expedition {

struct Level {
    struct Placement {
        Pixel place;
        Reserve reserve;
    };

    Layout layout; ///< Its coins are the crystals that a lone player has.
    std::vector<Placement> placements;
    int seconds = 0;
};

/// Levels count from 1. A generator or a map in the options takes the place of the chambers.
/// Proves that a player can reach everything, and throws if not.
Level buildLevel(const MatchOptions& options, int floor);

} // namespace mazerace::expedition
