// How Sprint looks and sounds, and its HUD.
#pragma once

#include "client/core/ClientMode.hpp"

namespace mazerace::client {

const ModeLook& sprintLook();
const ModeUi& sprintUi();
const ModeSounds& sprintSounds();

} // namespace mazerace::client
