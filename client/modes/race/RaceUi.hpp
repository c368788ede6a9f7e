#pragma once

#include "client/core/ClientMode.hpp"

namespace mazerace::client {

const ModeUi& raceUi();
const ModeUi& tutorialUi();

} // namespace mazerace::client
