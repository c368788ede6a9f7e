// The running floor's clock and standings, for someone who may not see its maze, and what they will be shown next.
#pragma once

#include "client/ui/screens/Page.hpp"

namespace mazerace::client {

/// The frame must have a scoreboard.
void drawScoreboardPanel(Canvas& canvas, Box box, const ClientFrame& frame);

} // namespace mazerace::client
