// How a fight is being looked at in this frame. It is all that tells a player's picture of it from the audience's.
#pragma once

#include "client/render/Maths.hpp"

#include <functional>

namespace mazerace::client {

struct Viewing {
    std::function<float(Float2)> lit; ///< How well a place shows, from 0 to 1.
    float seconds = 0;
    bool steady = false; ///< Nothing may flash.
    float dimming = 1;
};

/// A small light that moves, or does not last.
struct Flare {
    Float2 centre;
    float radius = 0;
    Rgb colour;
};

} // namespace mazerace::client
