// Where to draw a trail. Its steps name only tiles, and where walls are thin or curved a tile's centre may be in a
// wall, or on the far side of one. In a grid maze this gives the centres.
#pragma once

#include "common/maze/search/NavGraph.hpp"
#include "common/sim/results/FloorRecord.hpp"

#include <map>
#include <span>

namespace mazerace::replay {

class TrailPlacer {
public:
    TrailPlacer(std::vector<std::shared_ptr<const PixelMask>> mazes, const Tuning& tuning)
        : m_mazes(std::move(mazes)), m_body(tuning.bodyRadiusPixels) {}

    /// A place for each step. One that no body could have taken gets its tile's centre.
    std::vector<Pixel> trace(std::span<const RouteStep> steps);

private:
    /// A patch that a step may have been on, and the choice for the step before that leads to it.
    struct Choice {
        Patch patch = 0;
        std::size_t before = 0;
    };

    NavGraph* waysOf(int maze);
    std::vector<Choice> choicesFor(const RouteStep& step, std::span<const Choice> before);
    std::vector<Pixel> smoothed(std::span<const RouteStep> steps, const std::vector<Pixel>& places) const;

    std::vector<std::shared_ptr<const PixelMask>> m_mazes;
    CollisionDisc m_body;
    std::map<int, NavGraph> m_ways;
};

} // namespace mazerace::replay
