// The tiles of a layer, from CSV or from base64 that may be compressed.
#pragma once

#include "server/maps/tiled/MapModel.hpp"

namespace mazerace::maps::tiled {

/// Exactly as many as the chunk's size says, row by row. Nothing inflates further than that.
Result<std::vector<Gid>> decodeChunk(const Chunk& chunk);

} // namespace mazerace::maps::tiled
