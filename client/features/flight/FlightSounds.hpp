#pragma once

#include "client/audio/ModeSounds.hpp"

namespace mazerace::client {

/// Thrusters and bounces.
ModeSounds flightSounds();

} // namespace mazerace::client
