// Collect enough coins to open the exit, then reach it first, floor after floor.
#pragma once

#include "common/sim/mode/Mode.hpp"

namespace mazerace::race {

const Mode& mode();

/// The same rules on one floor that teaches them.
const Mode& tutorial();

} // namespace mazerace::race
