// Which way the player is pushing the free camera, with the steering keys or a gamepad's stick.
#pragma once

#include "common/sim/Input.hpp"

namespace mazerace::client {

struct Panning {
    Input withArrows;
    Input withoutArrows; ///< For a replay, where the arrows work the timeline.
};

} // namespace mazerace::client
