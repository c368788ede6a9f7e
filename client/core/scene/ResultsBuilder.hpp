// From what the server says once a floor is over to what is drawn: the standings, and the reveal.
#pragma once

#include "client/core/scene/SceneBuilder.hpp"
#include "common/replay/FloorTimeline.hpp"

namespace mazerace::client {

ResultsView buildFloorResults(const protocol::Results& results, double tick, const View& view,
                              const ModeTraits& traits);
ResultsView buildResults(const protocol::Results& results);

/// The view is from after the end of the record's floor.
RevealView buildReveal(const FloorRecord& record, const Mode& mode, const View& view, const Racers& racers);
/// The audience's, in which no racer is the own one. Null for a mode that this release lacks, and for a vast floor.
std::shared_ptr<const RevealView> buildReveal(const replay::FloorTimeline& timeline);

/// A racer is sent only the paint of the tiles that they came near. The rest get its commonest floor and wall colours.
std::shared_ptr<const PaintedBoard> sketchedIn(const PaintedBoard& board, const PixelMask& mask);

} // namespace mazerace::client
