// The outside of a maze is wherever a ball three corridors wide can roll from afar. So it follows an outline of any
// shape, and stops at the openings.
#pragma once

#include "server/maps/picture/MazeMeasurements.hpp"

namespace mazerace::maps::picture {

struct Opening {
    Place place; ///< Floor, in its middle.
    int width = 0;
    bool main = false; ///< It leads into the maze's largest part.
};

struct MazeOutline {
    bool walled = false;           ///< If not, the picture's own edge is the maze's, and nothing is sealed.
    std::vector<Opening> openings; ///< From the top, then from the left.
};

/// Flags the dots that are outside as sealed.
MazeOutline sealOutside(PixelInfos& dots, const MazeMeasurements& survey);

} // namespace mazerace::maps::picture
