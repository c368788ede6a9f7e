// Guns, enemies, health and items, for any mode that lists this feature.
#pragma once

#include "common/sim/mode/Feature.hpp"

namespace mazerace::combat {

const Feature& feature();

} // namespace mazerace::combat
