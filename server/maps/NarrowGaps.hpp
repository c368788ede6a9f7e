// Why a body cannot get somewhere. If a thinner one can, there is a gap that is too narrow.
#pragma once

#include "common/maze/search/NavGraph.hpp"

namespace mazerace::maps {

/// Where a body of one size can walk from the start.
struct FloodFill {
    FloodFill(NavGraph graph, Pixel start) : ways(std::move(graph)), steps(ways.stepsFrom(start)) {}

    int stepsTo(Pixel pixel) { return ways.stepsAt(steps, pixel); }
    bool includes(Pixel pixel) { return stepsTo(pixel) != NavGraph::unreachable; }

    NavGraph ways;
    NavGraph::Steps steps;
};

struct Obstacle {
    bool isGap = false;
    Pixel place; ///< The gap, or else the nearest that the body gets.
};

/// One for each goal. The body must fit at each, and `reach` is its own.
std::vector<Obstacle> findObstacles(const PixelMask& mask, const CollisionDisc& body, FloodFill& reach,
                                    const std::vector<Pixel>& goals);

} // namespace mazerace::maps
