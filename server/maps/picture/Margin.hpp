// What lies round the maze in a screenshot: a margin of another colour, a frame, a window's bars.
#pragma once

#include "server/maps/picture/Image.hpp"
#include "server/maps/picture/Regions.hpp"

namespace mazerace::maps::picture {

/// Holds the floor and its outer wall, and ends where the wall's colour does.
Box boxWithinMargin(const Image& image, const Dots& dots, Rgb wall, const Region& floor);

/// Whether the floor runs all round the edge of its box. That may be a corridor, or blank paper inside a frame.
bool runsAllRound(const Dots& dots, const Region& floor);

} // namespace mazerace::maps::picture
