// Moves a flying body through the mask for one tick. The server and the client's prediction both call this.
//
// As in slide(), the body enters only pixels where it fits, one at a time. Where it meets a wall, the wall's direction
// is read from all the solid pixels around, so a staircase of pixels acts as the slope or the curve that it shows.
#pragma once

#include "common/maze/movement/CollisionDisc.hpp"

#include <span>

namespace mazerace {

/// A flying body's velocity is in these parts of a unit a tick, so that drag does not bend its course by rounding.
constexpr int velocityScale = 16;

/// A block of pixels that is solid for one body only.
struct Barrier {
    Pixel first;
    Pixel last;

    Pixel nearestTo(Pixel pixel) const;

    friend bool operator==(const Barrier&, const Barrier&) = default;
};

/// Makes it a wall, for a search.
void fillIn(PixelMask& mask, const Barrier& barrier);

struct Flight {
    Vec position;
    Vec velocity;   ///< Never longer than it was.
    int impact = 0; ///< How fast it ran into a wall, square to that, if it did.
    Vec toWall;
};

struct Airspace {
    const PixelMask& mask;
    std::span<const Barrier> barriers;

    bool fits(const CollisionDisc& body, Pixel centre) const;
};

/// The body must fit at `from`. It keeps its speed along a wall, and `bouncePercent` of its speed into it.
Flight fly(const Airspace& space, const CollisionDisc& body, Vec from, Vec velocity, int bouncePercent);

} // namespace mazerace
