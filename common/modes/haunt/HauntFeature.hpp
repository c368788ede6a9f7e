// Haunt's own components, things and events.
#pragma once

#include "common/sim/Feature.hpp"

namespace mazerace::haunt {

const Feature& feature();

} // namespace mazerace::haunt
