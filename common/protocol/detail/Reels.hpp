#pragma once

#include "common/protocol/detail/Wire.hpp"

namespace mazerace::protocol::detail {

/// With zstd.
std::string packQuickly(ByteView bytes);

void writeReel(wire::Reel& out, const Reel& reel);
Reel readReel(const wire::Reel& in, Checker& check);

} // namespace mazerace::protocol::detail
