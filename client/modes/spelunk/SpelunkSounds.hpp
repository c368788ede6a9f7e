#pragma once

#include "client/audio/ModeSounds.hpp"

namespace mazerace::client {

const ModeSounds& spelunkSounds();

} // namespace mazerace::client
