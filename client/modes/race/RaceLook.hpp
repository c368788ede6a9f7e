// How the race and its tutorial look.
#pragma once

#include "client/render/ModeLook.hpp"

namespace mazerace::client {

const ModeLook& raceLook();
const ModeLook& tutorialLook();

} // namespace mazerace::client
