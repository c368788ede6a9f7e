// A whole floor on the wire. A tile takes a byte or two, and so does a step of a trail.
#pragma once

#include "common/protocol/detail/Wire.hpp"
#include "common/sim/FloorRecord.hpp"

namespace mazerace::protocol::detail {

void writeRecord(wire::Reveal& out, const FloorRecord& record);
FloorRecord readRecord(const wire::Reveal& in, Checker& check);

} // namespace mazerace::protocol::detail
