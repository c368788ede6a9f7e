// Fly the pyramid for three keycards and the artifact, and be the first to carry it out.
#pragma once

#include "common/sim/Mode.hpp"

namespace mazerace::spelunk {

const Mode& mode();

} // namespace mazerace::spelunk
