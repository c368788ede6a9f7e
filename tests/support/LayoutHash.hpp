#pragma once

#include "common/base/Hash.hpp"
#include "common/sim/MazeLayout.hpp"

namespace mazerace {

/// Sixteen hex digits that cover the walls with everything in them.
inline std::string layoutHash(const MazeLayout& layout) {
    Hasher hasher("mazerace layout");
    hasher.add(wallsHash(layout));
    for (const auto& places : {std::vector{layout.start, layout.exit}, layout.coins, layout.teleporters}) {
        hasher.add(std::ssize(places));
        for (const Pixel place : places) {
            hasher.add(tileOf(place).x).add(tileOf(place).y);
        }
    }
    for (const MazeLayout::Trap& trap : layout.traps) {
        hasher.add(tileOf(trap.place).x).add(tileOf(trap.place).y).add(trap.phase);
    }
    return hasher.shortHex();
}

} // namespace mazerace
