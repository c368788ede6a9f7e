// The pyramid of one match, from its seed: its walls, its doors, and where its prizes and drones are.
#pragma once

#include "common/modes/spelunk/Components.hpp"
#include "common/sim/MazeLayout.hpp"
#include "common/sim/mode/MatchOptions.hpp"

namespace mazerace::spelunk {

struct SpelunkLevel {
    MazeLayout layout;
    std::vector<Door> doors; ///< For each of the layout's.
    std::vector<std::pair<Pixel, Pixel>> beats;
};

int secondsFor(const MatchOptions& options);

/// Proves that a ship can reach each prize in turn, and none out of turn, and throws if not.
SpelunkLevel buildLevel(const MatchOptions& options);

} // namespace mazerace::spelunk
