// The ways to tell wall from floor that a picture's tones suggest.
#pragma once

#include "server/maps/picture/ColourMarks.hpp"

#include <set>

namespace mazerace::maps::picture {

struct Threshold {
    int contrast = 0;      ///< To the floor, from which a pixel is wall. With 0, what is darker than middle grey is.
    std::set<Sign> paints; ///< The hues that are those of the walls or the paper, and so mark nothing.

    /// For PixelInfo::level.
    std::uint8_t levelOf(Rgb8 colour, const PixelInfo& dot, const DominantColours& tones) const;
};

/// From the one that makes the least wall. No two give nearly the same walls.
std::vector<Threshold> thresholdsFor(const Image& image, const DominantColours& tones, const Blobs& blobs);

} // namespace mazerace::maps::picture
