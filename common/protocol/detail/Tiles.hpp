// Revealed tiles on the wire: for each, the gap to the one before in row order, and a code for its shape.
// A tile of a grid maze takes two or three bytes. Any other shape adds its 32 bytes of rows.
#pragma once

#include "common/game/KnownMaze.hpp"
#include "common/protocol/detail/Wire.hpp"

namespace mazerace::protocol::detail {

/// Writes as many from the front as are sure to fit the budget, and returns those, sorted.
std::vector<Tile> writeTiles(wire::Snapshot& out, std::span<const RevealedTile> tiles, Tile mazeSize, int budgetBytes);

std::vector<RevealedTile> readTiles(const wire::Snapshot& in, Tile mazeSize, Checker& check);

} // namespace mazerace::protocol::detail
