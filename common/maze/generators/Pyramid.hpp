// A spelunker's pyramid that is divided by three gates, with a hall before each and a vault behind the last.
//
// The tunnels are first carved as a tree, so any passage cuts them in two. The gates go on the one way from the apex to
// the vault, and loops are opened afterwards, never across a gate. So nothing leads round a gate, and each hall can be
// reached before its own.
#pragma once

#include "common/maze/generators/Generators.hpp"

namespace mazerace {

constexpr int fewestPyramidCells = 10; ///< Fewer rows leave no room for the halls.
constexpr int pyramidTunnelTiles = 3;

struct Pyramid {
    static constexpr std::size_t gateCount = 3;

    struct Gate {
        Tile middle;
        bool upright = false; ///< It crosses a tunnel that runs sideways.
    };

    PixelMask mask;
    Tile apex;
    Tile start; ///< The cell next to the apex.
    std::array<Gate, gateCount> gates;
    std::array<Tile, gateCount> halls; ///< Their middles, like the vault's.
    Tile vault;
    std::vector<std::pair<Tile, Tile>> straights; ///< The ends of stretches of tunnel, clear of the start and gates.
};

/// It takes the spelunker's settings, but for the width of its tunnels.
Pyramid generatePyramid(const GeneratorOptions& options, Random& random);

} // namespace mazerace
