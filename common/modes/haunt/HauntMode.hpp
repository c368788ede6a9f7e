// Eat the dots and dodge four ghosts, in maze after maze, until the lives are gone.
#pragma once

#include "common/sim/mode/Mode.hpp"

namespace mazerace::haunt {

const Mode& mode();
/// Its own components, things and events.
const Feature& feature();

} // namespace mazerace::haunt
