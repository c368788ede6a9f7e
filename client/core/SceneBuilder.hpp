// From ticks and units to what is drawn.
#pragma once

#include "client/core/Frame.hpp"
#include "common/protocol/Messages.hpp"

namespace mazerace::client {

using Racers = std::vector<protocol::Racer>; ///< By seat.

float secondsOf(double ticks);
float secondsLeftOf(const Stage& stage, double tick);
Scene::Phase phaseOf(const Stage& stage, Tick tick);
std::optional<Cue::Kind> cueKindOf(Event::Kind kind); ///< Empty for those that a Witness reports.

/// Empty for a rival, or a kind from a later release.
std::optional<SceneObject> objectOf(const Thing& thing, const View& view);
std::vector<SceneObject> objectsOf(const std::vector<Thing>& things, const View& view);

/// Without its place.
SceneStanding standingOf(const SeatScore& row, const Stage& stage, const Racers& racers);

/// With every tile recalled.
std::shared_ptr<const KnownMaze> knownAllOver(const PixelMask& mask);

/// All of a scene that follows from a view. `tick` is within a tick or two of the view's.
Scene buildScene(const View& view, const SceneRacer& self, double tick, const Racers& racers);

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
