#pragma once

#include "client/audio/ModeSounds.hpp"

namespace mazerace::client {

const ModeSounds& expeditionSounds();

} // namespace mazerace::client
