// Proves that a map can be played, or says what is wrong with it and where.
#pragma once

#include "common/maze/movement/CollisionDisc.hpp"
#include "server/maps/MapDraft.hpp"

namespace mazerace::maps {

struct Problem {
    std::string message;
    std::vector<Pixel> places; ///< Those that it speaks of.
};

struct CheckReport {
    static constexpr std::size_t mostProblems = 10;

    std::vector<Problem> problems; ///< The gravest first.
    int routeTiles = 0;            ///< The steps from the start to the exit, if there are no problems.
};

/// First moves each mark to the nearest place where the body fits.
CheckReport checkMap(Draft& draft, const CollisionDisc& body);

} // namespace mazerace::maps
