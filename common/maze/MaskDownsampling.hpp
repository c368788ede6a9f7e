// For pictures of a mask that have fewer dots than it has pixels.
#pragma once

#include "common/maze/PixelMask.hpp"

namespace mazerace {

/// The pixel to show for a sample, when the next ones are `pitch` to the right and below. It is the sample itself,
/// unless a wall would slip between them: then it is a pixel of that wall.
inline Pixel sampleAt(const PixelMask& mask, Pixel sample, int pitch) {
    if (pitch <= 1) {
        return sample;
    }
    for (const Pixel way : {Pixel{1, 0}, Pixel{0, 1}}) {
        if (mask.solid(sample) || mask.solid(sample + way * pitch)) {
            continue;
        }
        for (int step = 1; step < pitch; ++step) {
            if (mask.solid(sample + way * step)) {
                return sample + way * step;
            }
        }
    }
    return sample;
}

} // namespace mazerace
