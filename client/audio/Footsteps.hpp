#pragma once

#include "client/audio/ModeSounds.hpp"

namespace mazerace::client {

/// A player's own, and those of the nearest rivals who are in the light.
SoundSource footsteps();

} // namespace mazerace::client
