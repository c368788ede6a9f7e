#pragma once

#include "client/core/ClientMode.hpp"

namespace mazerace::client {

const ModeLook& expeditionLook();
const ModeUi& expeditionUi();
const ModeSounds& expeditionSounds();

} // namespace mazerace::client
