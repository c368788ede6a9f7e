#pragma once

#include "client/core/ClientMode.hpp"

namespace mazerace::client {

const ModeUi& hauntUi();

} // namespace mazerace::client
