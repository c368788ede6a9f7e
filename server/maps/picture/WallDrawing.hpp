// A picture as wall and floor, with its coloured marks lifted off and floor left in their place.
#pragma once

#include "server/maps/picture/ConnectedRegions.hpp"
#include "server/maps/picture/Thresholds.hpp"

namespace mazerace::maps::picture {

struct WallDrawing {
    PixelInfos dots;
    std::vector<ColourMark> marks;
    PixelBox box;    ///< All outside it has been wiped, as margin.
    Regions regions; ///< As they were before that.
    std::vector<std::string> doubts;

    /// As `mazerace-tool` draws: whole tiles, no greys, and its own disc for the start.
    bool drawnByTool = false;

    /// Of so few levels that it cannot be anti-aliased.
    bool hardEdged = false;

    void wipeOutside(const PixelBox& kept);
};

/// What to make of a colour that is dark enough for a wall, but is not that of the walls.
enum class OtherColours { AreWall, AreFloor };

WallDrawing readDrawing(const Image& image, const DominantColours& tones, Blobs blobs, const Threshold& threshold,
                        OtherColours others);

} // namespace mazerace::maps::picture
