// The numbers that the shared systems run on. A mode fills them in and the server sends them, so a host's or a later
// release's tuning needs no new client. Distances are in units, 256 to a pixel.
#pragma once

#include "common/base/Time.hpp"

namespace mazerace {

struct Tuning {
    int speed = 0; ///< Units a tick.
    int bodyRadiusPixels = 0;
    int torchRadius = 0;
    int glintRadius = 0;
    int pickupRadius = 0;
    int padRadius = 0; ///< Teleporters, exits and spikes.
    Tick chargeTicks = 1;
    Tick tripTicks = 1;
    Tick stunTicks = 0;
    Tick graceTicks = 0; ///< After a stun, time to step off the spikes.
    Tick spikePeriodTicks = 1;
    Tick spikeRaisedTicks = 1;
    Tick intermissionTicks = 0; ///< From the end of one floor to the countdown of the next.

    // For a mode with enemies.
    int fullHealth = 0;
    int earshot = 0;
    int webRadius = 0;
    int webSpeed = 0;

    // For a mode that is flown, whose `speed` is the top speed.
    int thrust = 0; ///< What a tick adds to a ship's velocity: see velocityScale.
    int dragPerMille = 0;
    int bouncePercent = 0;

    bool wraps = false; ///< The left edge of each maze joins its right.

    friend bool operator==(const Tuning&, const Tuning&) = default;
};

} // namespace mazerace
