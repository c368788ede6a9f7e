// From ticks and units to what is drawn.
#pragma once

#include "client/core/ClientFrame.hpp"
#include "common/protocol/Messages.hpp"

namespace mazerace::client {

using Racers = std::vector<protocol::Racer>; ///< By seat.

float secondsOf(double ticks);
float secondsLeftOf(const Stage& stage, double tick);
Scene::Phase phaseOf(const Stage& stage, Tick tick);
/// Without its place.
SceneStanding standingOf(const SeatScore& row, const Stage& stage, const Racers& racers);

/// With every tile recalled.
std::shared_ptr<const KnownMaze> knownAllOver(const PixelMask& mask);

/// Without its things and rivals. `tick` is within a tick or two of the view's.
Scene buildScene(const ModeTraits& traits, const View& view, const SceneRacer& self, double tick, const Racers& racers);

/// Once it has them: marks the glints, and in a maze that wraps moves all to its copy that is nearest to the own racer.
void gatherRoundSelf(Scene& scene);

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
