// One maze of Haunt, from its seed.
#pragma once

#include "common/sim/MazeLayout.hpp"
#include "common/sim/mode/MatchOptions.hpp"

namespace mazerace::haunt {

struct HauntLevel {
    MazeLayout layout; ///< Its coins are the dots and the orbs, and its exit the first portal.
    std::vector<Pixel> orbs;
    std::vector<Pixel> portals;
    int seconds = 0;
};

/// Proves that a player can reach every dot and portal, and not the den, and throws if not.
HauntLevel buildLevel(const MatchOptions& options, int floor);

} // namespace mazerace::haunt
