// Predicting what others may take first, without ever being wrong.
//
// A client sees its rivals late, or not at all, so a coin that it predicts could turn out to have gone dark. The server
// therefore notes when a racer and a rival both came within `warningTicks` of one coin or gem. Until that long after
// then, one of the two cannot have got there, and the client's forecast is sure. From then on it takes nothing, and
// waits to be told.
#pragma once

#include "common/sim/World.hpp"

namespace mazerace::items {

/// For the server, at the end of a tick.
void noteContests(World& world);

/// Those for whom a forecast must take no coin or gem on this tick. On the server, nobody.
SeatSet unsureRacers(const World& world);

} // namespace mazerace::items
