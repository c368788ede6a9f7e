#pragma once

#include "common/base/Geometry.hpp"

#include <cstdlib>

namespace mazerace {

/// Visits the pixels after `from`, up to `to`, for as long as the visitor returns true. Each shares an edge with
/// the one before.
template <typename Visit>
void walkLine(Pixel from, Pixel to, const Visit& visit) {
    const Pixel span{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    const Pixel step{sign(to.x - from.x), sign(to.y - from.y)};
    int error = span.x - span.y;
    for (Pixel pixel = from; pixel != to;) {
        if (error > 0) {
            pixel.x += step.x;
            error -= 2 * span.y;
        } else {
            pixel.y += step.y;
            error += 2 * span.x;
        }
        if (!visit(pixel)) {
            return;
        }
    }
}

} // namespace mazerace
