// From what the server says once a floor is over to what is drawn: the standings, and the reveal.
#pragma once

#include "client/core/SceneBuilder.hpp"

namespace mazerace::client {

ResultsView buildFloorResults(const protocol::Results& results, double ticksSinceEnd, const Tuning& tuning,
                              const ModeTraits& traits);
ResultsView buildResults(const protocol::Results& results);

/// The view is from after the end of the record's floor.
RevealView buildReveal(const FloorRecord& record, const Mode& mode, const View& view, const Racers& racers);

/// A racer is sent only the paint of the tiles that they came near. The rest get its commonest floor and wall colours.
std::shared_ptr<const Board> sketchedIn(const Board& board, const PixelMask& mask);

} // namespace mazerace::client
