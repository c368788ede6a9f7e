// Proves that a map can be played, or says what is wrong with it and where.
#pragma once

#include "common/maze/Footprint.hpp"
#include "server/maps/Draft.hpp"

namespace mazerace::maps {

struct Problem {
    std::string message;
    std::vector<Pixel> places; ///< Those that it speaks of.
};

struct Checkup {
    static constexpr std::size_t mostProblems = 10;

    std::vector<Problem> problems; ///< The gravest first.
    int routeTiles = 0;            ///< The steps from the start to the exit, if there are no problems.
};

/// First moves each mark to the nearest place where the body fits.
Checkup checkMap(Draft& draft, const Footprint& body);

} // namespace mazerace::maps
