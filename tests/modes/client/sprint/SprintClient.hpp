// How Sprint looks and sounds, and its HUD.
#pragma once

#include "client/core/ClientMode.hpp"
#include "client/look/Rgba.hpp"

namespace mazerace::client {

constexpr Rgba flaskColour{40, 255, 255};

const ModeLook& sprintLook();
const ModeUi& sprintUi();
const ModeSounds& sprintSounds();

} // namespace mazerace::client
