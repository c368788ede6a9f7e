// The light of one of a map's own lamps.
#pragma once

#include "client/look/ModeLook.hpp"

namespace mazerace::client {

/// Where it comes from: the lamp's own place or, for one that hangs on a wall, the nearest floor.
inline std::optional<Float2> flameOf(const DrawnThing& lamp, const PixelMask& mask) {
    const Pixel place = pixelAt(lamp.at);
    if (!mask.solid(place)) {
        return lamp.at;
    }
    // Of equals the lowest, since the front of a wall is the side that shows.
    std::optional<Pixel> nearest;
    forEachPixel(Area{place, place + Pixel{1, 1}}.grown(tilePixels), [&](Pixel at) {
        if (!mask.solid(at) && (!nearest || lengthSquared(at - place) <= lengthSquared(*nearest - place))) {
            nearest = at;
        }
    });
    return nearest ? std::optional(real(*nearest)) : std::nullopt;
}

/// At the flame.
inline Rgb lightOf(const DrawnThing& lamp) {
    return mix(deepened(lamp.colour), toRgb(lamp.colour), 0.3F) * 1.15F;
}

} // namespace mazerace::client
