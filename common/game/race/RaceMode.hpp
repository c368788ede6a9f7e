// Collect enough coins to open the exit, then reach it first, floor after floor.
#pragma once

#include "common/game/Mode.hpp"

namespace mazerace::race {

const Mode& mode();

} // namespace mazerace::race
