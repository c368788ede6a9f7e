// The blobs of a picture that have the colour of a start, an exit, a coin, a teleporter or a light.
#pragma once

#include "server/maps/picture/DominantColours.hpp"
#include "server/maps/picture/PixelFlags.hpp"

namespace mazerace::maps::picture {

struct ColourMark {
    Sign sign = Sign::None;
    Place place; ///< One of its pixels, and in a WallDrawing the one where it counts.
    Tally pixels;

    /// A line or a winding path, rather than a dot.
    bool isThin() const;

    /// It fills its box about as well as a disc does.
    bool isSolid() const;

    /// It reaches across most of a picture of this size.
    bool spans(Place size) const;
};

struct Blobs {
    PixelInfos dots; ///< With their hues, and those of the blobs flagged as marked. They have no levels yet.
    std::vector<ColourMark> marks; ///< At most 100,000.
};

Blobs findBlobs(const Image& image, const DominantColours& tones);

Sign hueOf(Rgb8 colour);

} // namespace mazerace::maps::picture
