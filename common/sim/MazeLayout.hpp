// One maze of a floor: its walls, and where everything in it stands.
#pragma once

#include "common/base/Hash.hpp"
#include "common/base/Time.hpp"
#include "common/maze/Map.hpp"
#include "common/maze/generators/Generators.hpp"

namespace mazerace {

struct MazeLayout {
    struct Trap {
        Pixel place;
        Tick phase = 0;
    };

    std::shared_ptr<const PixelMask> mask;
    Pixel start; ///< Also where teleporters from the maze before arrive.
    Pixel exit;
    std::vector<Pixel> coins; ///< Or whatever the mode has in their place.
    std::vector<Pixel> teleporters;
    std::vector<Trap> traps;
    std::vector<Lamp> lamps;
    std::vector<Pixel> doors; ///< In the order in which they open. The coins are then their cards, and the artifact.
    std::optional<Den> den;   ///< Nothing stands in it.
    std::vector<int> tunnelRows;
    std::optional<Pixel> gem;
    std::vector<Pixel> chests;
    std::string generator; ///< Empty for a map.
};

/// Sixteen hex digits that cover the walls.
inline std::string wallsHash(const MazeLayout& layout) {
    Hasher hasher("mazerace walls");
    addToHash(hasher, *layout.mask);
    return hasher.shortHex();
}

} // namespace mazerace
