#pragma once

#include "client/audio/ModeSounds.hpp"

namespace mazerace::client {

const ModeSounds& hauntSounds();

} // namespace mazerace::client
