// One maze of a race floor: its walls, and where everything in it stands.
#pragma once

#include "common/game/Components.hpp"
#include "common/game/race/RaceRules.hpp"
#include "common/maze/Generators.hpp"

namespace mazerace::race {

struct Layout {
    struct Trap {
        Pixel place;
        Spikes spikes;
    };

    std::shared_ptr<const PixelMask> mask;
    Pixel start; ///< Also where teleporters from the maze before arrive.
    Pixel exit;
    std::vector<Pixel> coins;
    std::vector<Pixel> teleporters;
    std::vector<Trap> traps;
    std::vector<Lamp> lamps;
    std::optional<Den> den; ///< Nothing stands in it.
    std::vector<int> tunnelRows;
};

/// A generated maze. Floors count from 1 and mazes from 0. Proves that a racer can reach everything, and throws if not.
Layout buildLayout(const MatchOptions& options, int floor, int maze);

struct FloorPlan {
    FloorRules rules;
    int floorCount = 0;
    std::vector<Layout> mazes;
};

FloorPlan planFloor(const MatchOptions& options, int floor);

/// The generator that buildLayout uses.
std::string generatorOf(const MatchOptions& options, int floor, int maze);

/// Sixteen hex digits that cover the walls alone, and the walls with everything in them.
std::string wallsHash(const Layout& layout);
std::string layoutHash(const Layout& layout);

} // namespace mazerace::race
