#pragma once

#include "client/core/ClientMode.hpp"

namespace mazerace::client {

const ModeLook& hauntLook();
const ModeUi& hauntUi();
const ModeSounds& hauntSounds();

} // namespace mazerace::client
