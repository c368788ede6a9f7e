// Revealed tiles on the wire: for each, the gap to the one before in row order, and a code for its shape.
// A tile of a grid maze takes two or three bytes. Any other shape adds its outline, or at worst its 32 bytes of rows.
#pragma once

#include "common/protocol/detail/CodecSupport.hpp"
#include "common/sim/view/KnownMaze.hpp"

namespace mazerace::protocol::detail {

/// Returns the shape's code, and appends its rows if the code is not enough.
std::uint32_t writeShape(const TileShape& shape, std::string& rows);

/// Takes the rows, if any, off the front of `rows`.
TileShape readShape(std::uint32_t code, ByteView& rows, LimitChecker& check);

/// Writes as many from the front as are sure to fit the budget, and returns those, sorted.
std::vector<Tile> writeTiles(wire::Snapshot& out, std::span<const RevealedTile> tiles, Tile mazeSize, int budgetBytes);

std::vector<RevealedTile> readTiles(const wire::Snapshot& in, Tile mazeSize, LimitChecker& check);

} // namespace mazerace::protocol::detail
