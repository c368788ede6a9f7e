// Where the maze is in a drawing, and how wide its corridors are.
#pragma once

#include "server/maps/picture/WallDrawing.hpp"

namespace mazerace::maps::picture {

/// Equal squares, each all wall or all floor.
struct Blocks {
    int side = 1;
    Place corner; ///< Of any one of them.
};

struct MazeMeasurements {
    PixelBox box;                 ///< Round the maze's walls.
    double corridor = 1;          ///< The usual width, in the picture's pixels.
    bool squared = false;         ///< It is made of blocks, though its corridors may be several wide.
    std::optional<Blocks> blocks; ///< Only if corridors are one block wide.
};

/// Flags the stray walls, and wipes off specks that are too small to be meant.
Result<MazeMeasurements> surveyDrawing(WallDrawing& drawing);

} // namespace mazerace::maps::picture
