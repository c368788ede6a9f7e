#pragma once

#include "common/protocol/detail/Wire.hpp"

namespace mazerace::protocol::detail {

void writePaint(wire::Paint& out, const Paint& paint);
Paint readPaint(const wire::Paint& in, Checker& check);

} // namespace mazerace::protocol::detail
