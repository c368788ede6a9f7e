#pragma once

#include "common/sim/results/FloorRecord.hpp"

namespace mazerace {

/// The route of fewest tiles that meets the quota and reaches an exit, entering each maze at most once; and the turn
/// after which this racer took longest to get back as near to the next goal as before.
Review reviewRoute(const FloorRecord& record, const View& view);

/// That turn for each racer who took one.
std::map<Seat, Review::WrongTurn> worstTurns(const FloorRecord& record, View view);

} // namespace mazerace
