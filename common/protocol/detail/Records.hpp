#pragma once

#include "common/protocol/detail/Wire.hpp"

namespace mazerace::protocol::detail {

void writeReceipt(wire::Receipt& out, const Receipt& receipt);
Receipt readReceipt(const wire::Receipt& in, Checker& check);

void writeRecords(wire::Records& out, const Records& records);
Records readRecords(const wire::Records& in, Checker& check);

} // namespace mazerace::protocol::detail
