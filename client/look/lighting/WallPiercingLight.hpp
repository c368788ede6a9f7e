// A light that passes through walls. Besides the own torch, it is the only one that uncovers ground.
#pragma once

#include "client/look/Maths.hpp"
#include "client/look/Raster.hpp"

namespace mazerace::client {

struct WallPiercingLight {
    Float2 centre;
    float radius = 1;
    Rgb colour;
    bool burning = true; ///< A layer renews this in each frame. Otherwise the flood dies away.
    float strength = 0;  ///< From 0 to 1.

    Area area() const { return Area{pixelAt(centre), pixelAt(centre)}.grown(floored(radius) + 1); }

    /// From 1 at the centre to 0 at the radius and beyond.
    float nearness(Float2 point) const {
        const Float2 gap = point - centre;
        return std::max(0.0F, 1 - (gap.x * gap.x + gap.y * gap.y) / (radius * radius));
    }

    /// It ends a little short of the radius, where the tiles that a racer is told of make a ragged edge.
    float visibility(Float2 point) const { return strength * smoothStep(0.06F, 0.34F, nearness(point)); }

    float level(Float2 point) const { return visibility(point) * (0.35F + 0.6F * nearness(point)); }
};

} // namespace mazerace::client
