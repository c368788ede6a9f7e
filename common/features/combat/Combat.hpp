// Guns, enemies, health and items, for any mode that lists this feature.
#pragma once

#include "common/sim/Feature.hpp"

namespace mazerace::combat {

const Feature& feature();

/// Only a shot needs to say how late the screen was.
inline Hands handsToSend(Hands given, std::uint8_t lag) {
    given.lag = given.fire ? lag : given.lag;
    return given;
}

} // namespace mazerace::combat
