// One way to read a picture, taken all the way to a draft so that it can be compared with others.
#pragma once

#include "server/maps/picture/WallTracing.hpp"

namespace mazerace::maps::picture {

struct Interpretation {
    Draft draft;
    MaskPlacement frame;
    Regions regions;
    double route = 0;          ///< In the picture's pixels. 0 if it cannot be played.
    bool fewOpenings = false;  ///< It has an outer wall with at most two, as most mazes do.
    bool marksOutside = false; ///< It has both ends marked, and some mark lies outside, far from any opening.
    bool ringCorridor = false; ///< One runs all round it, inside the outer wall.

    bool playable() const { return route > 0; }
};

Interpretation readingOf(WallDrawing drawing, const ReadOptions& options);

} // namespace mazerace::maps::picture
