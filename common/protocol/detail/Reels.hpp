#pragma once

#include "common/protocol/detail/Wire.hpp"

namespace mazerace::protocol::detail {

void writeReel(wire::Reel& out, const Reel& reel);
Reel readReel(const wire::Reel& in, Checker& check);

} // namespace mazerace::protocol::detail
