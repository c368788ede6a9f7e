#pragma once

#include "client/audio/ModeSounds.hpp"

namespace mazerace::client {

const ModeSounds& raceSounds();

} // namespace mazerace::client
