// From ticks and units to what is drawn.
#pragma once

#include "client/core/Frame.hpp"
#include "client/core/Predictor.hpp"
#include "common/protocol/Messages.hpp"

namespace mazerace::client {

using Racers = std::vector<protocol::Racer>; ///< By seat.

/// All of a scene that follows from the predicted view. `tick` lies within the last predicted tick.
Scene buildScene(const Predictor& predictor, double tick, const Racers& racers);

ResultsView buildResults(const protocol::Results& results);

/// The view is from after the end of the record's floor.
RevealView buildReveal(const FloorRecord& record, const Mode& mode, const View& view, const Racers& racers);

/// A snapshot can overtake the roster, so a seat may have no name yet.
protocol::Racer racerAt(Seat seat, const Racers& racers);

template <typename Row>
void dress(Row& row, Seat seat, const Racers& racers) {
    const protocol::Racer racer = racerAt(seat, racers);
    row.name = racer.name;
    row.livery = racer.livery;
}

} // namespace mazerace::client
