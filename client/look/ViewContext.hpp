// How a maze is being looked at in this frame. It is all that tells a player's picture of it from the audience's.
#pragma once

#include "client/look/Maths.hpp"
#include "client/look/Raster.hpp"

#include <functional>

namespace mazerace::client {

/// Below this zoom a sprite cannot be made out, and is left for a symbol to stand in for.
constexpr float smallestSpriteZoom = 0.7F;

struct ViewContext {
    std::function<float(Float2)> lit; ///< How well a place shows, from 0 to 1.
    float seconds = 0;
    bool steady = false; ///< Nothing may flash.
    float dimming = 1;
    const PixelMask* mask = nullptr;
    std::function<float(Float2)> seen; ///< How well a place has ever shown.
    Area nearby;                       ///< Nothing beyond it reaches the window.
};

/// A small light that moves, or does not last.
struct Flare {
    Float2 centre;
    float radius = 0;
    Rgb colour;
};

} // namespace mazerace::client
