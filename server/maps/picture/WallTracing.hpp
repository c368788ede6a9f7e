// Lays a mask over a drawing, and traces the walls onto it.
#pragma once

#include "server/maps/picture/MazeMeasurements.hpp"

namespace mazerace::maps::picture {

struct MaskPlacement {
    enum class Style {
        Blocks, ///< A tile for each block.
        Crisp,  ///< Pixels stay square.
        Smooth, ///< Edges follow the levels between pixels.
    };

    PixelBox box;     ///< The part of the picture that the mask covers, from the mask's corner.
    double scale = 1; ///< Pixels of the mask to one of the picture.
    Style style = Style::Crisp;

    Tile tiles() const;
    Pixel pixelOf(Place place) const;
    Place placeOf(Pixel pixel) const;
};

/// The usual scale, and then any larger ones that are worth trying if a passage is too tight at that.
std::vector<MaskPlacement> framesFor(const WallDrawing& drawing, const MazeMeasurements& survey);

/// Whatever the scale, walls that touch in the drawing touch in the mask.
PixelMask traceWalls(const PixelInfos& dots, const MaskPlacement& frame);

/// Floor of the drawing that a wall has grown over in the mask gives way to the nearest that it has not.
Pixel traceMark(const PixelInfos& dots, const MaskPlacement& frame, const PixelMask& mask, Place place);

} // namespace mazerace::maps::picture
