// Where the race starts and ends: by the flags, else by the marks, else at the openings in the outer wall.
#pragma once

#include "server/maps/picture/MazeOutline.hpp"

namespace mazerace::maps::picture {

struct StartAndExit {
    std::vector<ColourMark> marks; ///< With a start or an exit in the margin moved to the nearest opening.
    std::string whyNoEnds;         ///< Why the openings did not supply an end that is missing.
    std::vector<std::string> faults;
};

/// Also leaves out what only has the colour of a mark: a margin, a title, a start line, a solution.
StartAndExit settleEnds(const WallDrawing& drawing, const MazeMeasurements& survey, const MazeOutline& outline,
                        const ReadOptions& options);

} // namespace mazerace::maps::picture
