// The pyramid of one match, from its seed: its walls, its doors, and where its prizes and drones are.
#pragma once

#include "common/game/Layout.hpp"
#include "common/game/MatchOptions.hpp"
#include "common/game/flight/Ship.hpp"

namespace mazerace::spelunk {

struct Tomb {
    Layout layout;
    std::vector<Door> doors; ///< For each of the layout's.
    std::vector<std::pair<Pixel, Pixel>> beats;
};

int secondsFor(const MatchOptions& options);

/// Proves that a ship can reach each prize in turn, and none out of turn, and throws if not.
Tomb buildTomb(const MatchOptions& options);

} // namespace mazerace::spelunk
