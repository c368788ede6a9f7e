// Where the race starts and ends: by the flags, else by the marks, else at the openings in the outer wall.
#pragma once

#include "server/maps/picture/Outline.hpp"

namespace mazerace::maps::picture {

struct Course {
    std::vector<Mark> marks; ///< With a start or an exit in the margin moved to the nearest opening.
    std::string whyNoEnds;   ///< Why the openings did not supply an end that is missing.
    std::vector<std::string> faults;
};

/// Also leaves out what only has the colour of a mark: a margin, a title, a start line, a solution.
Course settleEnds(const Drawing& drawing, const Survey& survey, const Outline& outline, const ReadOptions& options);

} // namespace mazerace::maps::picture
