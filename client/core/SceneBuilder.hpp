// From ticks and units to what is drawn.
#pragma once

#include "client/core/Frame.hpp"
#include "common/protocol/Messages.hpp"

namespace mazerace::client {

using Racers = std::vector<protocol::Racer>; ///< By seat.

float secondsOf(double ticks);
float secondsLeftOf(const Stage& stage, double tick);
Scene::Phase phaseOf(const Stage& stage, Tick tick);
Cue::Kind cueKindOf(Event::Kind kind); ///< Of an event that happens to one racer.

/// Empty for a rival, or a kind from a later release.
std::optional<SceneObject> objectOf(const Thing& thing, const View& view);

/// Without its place.
SceneStanding standingOf(const SeatScore& row, const Stage& stage, const Racers& racers);

/// With every tile recalled.
std::shared_ptr<const KnownMaze> knownAllOver(const PixelMask& mask);

/// A racer is sent only the paint of the tiles that they came near. The rest get its commonest floor and wall colours.
std::shared_ptr<const Board> sketchedIn(const Board& board, const PixelMask& mask);

/// All of a scene that follows from a view. `tick` is within a tick or two of the view's.
Scene buildScene(const View& view, const SceneRacer& self, double tick, const Racers& racers);

ResultsView buildFloorResults(const protocol::Results& results, double ticksSinceEnd, const Tuning& tuning,
                              const ModeTraits& traits);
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
    if constexpr (requires { row.ghost; }) {
        row.ghost = racer.ghost;
    }
}

} // namespace mazerace::client
