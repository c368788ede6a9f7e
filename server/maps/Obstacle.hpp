// Why a body cannot get somewhere. If a thinner one can, there is a gap that is too narrow.
#pragma once

#include "common/maze/Walkways.hpp"

#include <map>

namespace mazerace::maps {

struct Obstacle {
    bool isGap = false;
    Pixel place; ///< The gap, or else the nearest that the body gets.
};

class ObstacleFinder {
public:
    /// The mask must outlive this.
    ObstacleFinder(const PixelMask& mask, const Footprint& body, Pixel start)
        : m_mask(&mask), m_radius(body.radius()), m_start(start) {}

    /// The body must fit at the goal.
    Obstacle before(Pixel goal);

private:
    struct Walker {
        Walkways ways;
        Walkways::Steps steps;

        bool reaches(Pixel pixel) { return ways.stepsAt(steps, pixel) != Walkways::unreachable; }
    };

    Walker& walker(int radius);
    Pixel gapBefore(Pixel goal, int thinRadius);

    const PixelMask* m_mask;
    int m_radius;
    Pixel m_start;
    std::map<int, Walker> m_walkers; ///< By radius, as they are needed.
};

} // namespace mazerace::maps
