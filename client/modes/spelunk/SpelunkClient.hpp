#pragma once

#include "client/core/ClientMode.hpp"

namespace mazerace::client {

const ModeLook& spelunkLook();
const ModeUi& spelunkUi();
const ModeSounds& spelunkSounds();

} // namespace mazerace::client
