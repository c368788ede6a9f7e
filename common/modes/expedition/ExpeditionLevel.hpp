// One level of the expedition, from its seed: its walls, and all that may appear in it.
#pragma once

#include "common/features/combat/Components.hpp"
#include "common/modes/expedition/ExpeditionRules.hpp"
#include "common/sim/MazeLayout.hpp"
#include "common/sim/mode/MatchOptions.hpp"

namespace mazerace::expedition {

struct ExpeditionLevel {
    struct Placement {
        Pixel place;
        PendingSpawn reserve;
    };

    MazeLayout layout; ///< Its coins are the crystals that a lone player has.
    std::vector<Placement> placements;
    int seconds = 0;
};

/// Levels count from 1. A generator or a map in the options takes the place of the chambers.
/// Proves that a player can reach everything, and throws if not.
ExpeditionLevel buildLevel(const MatchOptions& options, int floor);

} // namespace mazerace::expedition
