// What lies round the maze in a screenshot: a margin of another colour, a frame, a window's bars.
#pragma once

#include "server/maps/picture/ConnectedRegions.hpp"
#include "server/maps/picture/ImageDecoder.hpp"

namespace mazerace::maps::picture {

/// Holds the floor and its outer wall, and ends where the wall's colour does.
PixelBox boxWithinMargin(const Image& image, const PixelInfos& dots, Rgb8 wall, const Region& floor);

/// Whether the floor runs all round the edge of its box. That may be a corridor, or blank paper inside a frame.
bool runsAllRound(const PixelInfos& dots, const Region& floor);

} // namespace mazerace::maps::picture
