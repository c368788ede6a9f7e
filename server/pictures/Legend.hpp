// The panel of a route picture that says which floor it is, who is who, and what the signs mean.
#pragma once

#include "server/pictures/Bitmap.hpp"
#include "server/pictures/RoutePicture.hpp"

namespace mazerace::pictures {

/// The least side of a square that holds 64 racers.
constexpr int smallestLegend = 660;

void drawLegend(Bitmap& bitmap, Dot corner, int side, const replay::Replay& replay,
                const replay::FloorTimeline& timeline, const std::vector<Run>& runs);

} // namespace mazerace::pictures
