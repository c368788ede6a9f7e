// A maze whose left edge joins its right is drawn as a cylinder: each place has a copy on every lap, and a wide window
// shows more than one. In a maze that does not wrap, nothing here changes a place.
#pragma once

#include "client/look/Maths.hpp"
#include "client/look/Raster.hpp"

namespace mazerace::client {

/// What to add to `from` for its copy that is nearest to `to`.
inline Float2 lapsBetween(Lap lap, Float2 from, Float2 to) {
    const float width = real(lap.tiles * tilePixels);
    return {width > 0 ? std::round((to.x - from.x) / width) * width : 0, 0};
}

/// Cuts an area at each seam. Visits each part as it lies within the maze, with the shift that puts it back.
template <typename Visit>
void forEachLap(Lap lap, Area area, const Visit& visit) {
    const int width = lap.tiles * tilePixels;
    if (width == 0) {
        visit(area, Pixel{});
        return;
    }
    for (int left = area.begin.x - lap.wrapped(area.begin).x; left < area.end.x; left += width) {
        visit(Area{{std::max(area.begin.x - left, 0), area.begin.y}, {std::min(area.end.x - left, width), area.end.y}},
              Pixel{left, 0});
    }
}

/// Visits the copies of a point that lie in an area.
template <typename Visit>
void forEachCopy(Lap lap, Area area, Float2 point, const Visit& visit) {
    const Pixel within = lap.wrapped(pixelAt(point));
    forEachLap(lap, area, [&](Area part, Pixel shift) {
        if (part.contains(within)) {
            visit(point + real(within + shift - pixelAt(point)));
        }
    });
}

/// For a picture that ends at the seam: falls to 0 there, so that what crosses fades out on one side and in on the
/// other.
inline float clearOfSeam(Lap lap, Float2 point) {
    const float toSeam = std::abs(point.x + lapsBetween(lap, point, {}).x);
    return lap.tiles > 0 ? smoothStep(0, 0.6F * tilePixels, toSeam) : 1;
}

} // namespace mazerace::client
