// A tile's shape in a few bytes, by how the edges of its walls move from row to row. docs/contributors/protocol.md
// gives the bits.
#pragma once

#include "common/base/Bytes.hpp"
#include "common/maze/PixelMask.hpp"

#include <optional>

namespace mazerace::protocol::detail {

Bytes outlineOf(const TileShape& shape);

/// Empty if the bytes are not an outline.
std::optional<TileShape> shapeOfOutline(ByteView outline);

} // namespace mazerace::protocol::detail
