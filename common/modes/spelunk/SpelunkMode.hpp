// Fly the pyramid for three keycards and the artifact, and be the first to carry it out.
#pragma once

#include "common/sim/mode/Mode.hpp"

namespace mazerace::spelunk {

const Mode& mode();
/// Its own components, things and events.
const Feature& feature();

} // namespace mazerace::spelunk
