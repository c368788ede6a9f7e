#pragma once

#include "client/audio/ModeSounds.hpp"

namespace mazerace::client {

/// Gems, dark coins, chests, items and wisps.
ModeSounds itemSounds();

} // namespace mazerace::client
