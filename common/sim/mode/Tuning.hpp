// The numbers that the shared systems run on. A mode fills them in and the server sends them, so a host's or a later
// release's tuning needs no new client. Distances are in units, 256 to a pixel.
#pragma once

#include "common/maze/movement/CollisionDisc.hpp"
#include "common/sim/entities/ComponentValues.hpp"

namespace mazerace {

constexpr int tilesASecond(double tiles) {
    return static_cast<int>(tiles * tileUnits / ticksPerSecond);
}

/// What every mode has.
struct BasicTuning {
    int speed = 0; ///< Units a tick.
    int bodyRadiusPixels = 0;
    int torchRadius = 0;
    int glintRadius = 0;
    int pickupRadius = 0;
    int padRadius = 0; ///< Teleporters, exits and spikes.
    Tick chargeTicks = 1;
    Tick tripTicks = 1;
    Tick stunTicks = 1;
    Tick graceTicks = 1; ///< After a stun, time to step off the spikes.
    Tick spikePeriodTicks = 1;
    Tick spikeRaisedTicks = 1;
    Tick intermissionTicks = 0; ///< From the end of one floor to the countdown of the next.

    bool wraps = false; ///< The left edge of each maze joins its right.

    void fields(FieldVisitor& visit) {
        constexpr Bounds duration{1, secondsToTicks(600)};
        visit({"speed", {1, tileUnits}, 1}, speed);
        visit({"body_radius_pixels", {0, CollisionDisc::maxRadius}, 2}, bodyRadiusPixels);
        visit({"torch_radius", bounds::radius, 3}, torchRadius);
        visit({"glint_radius", bounds::radius, 4}, glintRadius);
        visit({"pickup_radius", bounds::radius, 5}, pickupRadius);
        visit({"pad_radius", bounds::radius, 6}, padRadius);
        visit({"charge_ticks", duration, 7}, chargeTicks);
        visit({"trip_ticks", duration, 8}, tripTicks);
        visit({"stun_ticks", duration, 9}, stunTicks);
        visit({"grace_ticks", duration, 10}, graceTicks);
        visit({"spike_period_ticks", duration, 11}, spikePeriodTicks);
        visit({"spike_raised_ticks", duration, 12}, spikeRaisedTicks);
        visit({"intermission_ticks", duration, 13}, intermissionTicks);
        visit({"wraps", bounds::flag, 21}, wraps);
    }
    friend bool operator==(const BasicTuning&, const BasicTuning&) = default;
};

struct Tuning : BasicTuning {
    ComponentValues extra; ///< The numbers of the mode's features.

    friend bool operator==(const Tuning&, const Tuning&) = default;
};

} // namespace mazerace
