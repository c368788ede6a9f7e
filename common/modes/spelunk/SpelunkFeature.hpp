// What Spelunk adds to combat and flight.
#pragma once

#include "common/sim/Feature.hpp"

namespace mazerace::spelunk {

const Feature& feature();

} // namespace mazerace::spelunk
