// The tables after a floor and after a match. `seconds` is how long each has been showing.
#pragma once

#include "client/core/ClientFrame.hpp"
#include "client/ui/Canvas.hpp"

namespace mazerace::client {

constexpr float goOnPromptHeight = 28; ///< What a floor's results leave free at the bottom.

/// Seconds before the standings show alone: to wait for the floor's record, or else to read the last banner.
float standingsDelay(const ResultsView& results);

Rgba medalColour(int place);

/// Whether a row of a match's results shows that its player finished the last floor that was played.
bool gotThrough(const ResultsView& results, const ResultRow& row);

Float2 floorResultsSize(const ResultsView& results);
void drawFloorResults(Canvas& canvas, const ResultsView& results, Box box, std::string_view subtitle, float seconds);

/// The podium without the standings.
void drawSteps(Canvas& canvas, const ResultsView& results, Box box, float seconds);

/// Cuts its room off the bottom of the area.
void drawAwards(Canvas& canvas, const ResultsView& results, Box& area, float seconds);

/// Who won, over the best three on their steps, the standings and the awards, fitted to the area.
void drawPodium(Canvas& canvas, const ResultsView& results, Box area, float seconds);

} // namespace mazerace::client
