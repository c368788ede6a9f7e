// How the race and its tutorial look and sound.
#pragma once

#include "client/audio/ModeSounds.hpp"
#include "client/render/ModeLook.hpp"

namespace mazerace::client {

const ModeLook& raceLook();
const ModeLook& tutorialLook();
const ModeSounds& raceSounds();

} // namespace mazerace::client
