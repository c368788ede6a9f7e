// Fight through three levels for crystals, and choose between spending them and banking them.
#pragma once

#include "common/sim/mode/Mode.hpp"

namespace mazerace::expedition {

const Mode& mode();

} // namespace mazerace::expedition
