// The tables after a floor and after a match. `seconds` is how long each has been showing.
#pragma once

#include "client/core/Frame.hpp"
#include "client/ui/Canvas.hpp"

namespace mazerace::client {

void drawFloorResults(Canvas& canvas, const ResultsView& results, float seconds);

/// It stands in for the lobby until the next match starts.
void drawMatchResults(Canvas& canvas, const ResultsView& results, const LobbyView& lobby, float seconds);

} // namespace mazerace::client
