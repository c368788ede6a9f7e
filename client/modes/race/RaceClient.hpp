#pragma once

#include "client/core/ClientMode.hpp"

namespace mazerace::client {

const ModeLook& raceLook();
const ModeUi& raceUi();
const ModeSounds& raceSounds();
const ModeLook& tutorialLook();
const ModeUi& tutorialUi();

} // namespace mazerace::client
