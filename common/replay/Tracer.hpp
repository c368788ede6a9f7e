// Where to draw a trail. Its steps name only tiles, and where walls are thin or curved a tile's centre may be in a
// wall, or on the far side of one. In a grid maze this gives the centres.
#pragma once

#include "common/maze/Walkways.hpp"
#include "common/sim/FloorRecord.hpp"

#include <map>
#include <span>

namespace mazerace::replay {

class Tracer {
public:
    Tracer(std::vector<std::shared_ptr<const PixelMask>> mazes, const Tuning& tuning)
        : m_mazes(std::move(mazes)), m_body(tuning.bodyRadiusPixels) {}

    /// A place for each step. One that no body could have taken gets its tile's centre.
    std::vector<Pixel> trace(std::span<const RouteStep> steps);

private:
    /// A patch that a step may have been on, and the choice for the step before that leads to it.
    struct Choice {
        Patch patch = 0;
        std::size_t before = 0;
    };

    Walkways* waysOf(int maze);
    std::vector<Choice> choicesFor(const RouteStep& step, std::span<const Choice> before);
    std::vector<Pixel> smoothed(std::span<const RouteStep> steps, const std::vector<Pixel>& places) const;

    std::vector<std::shared_ptr<const PixelMask>> m_mazes;
    Footprint m_body;
    std::map<int, Walkways> m_ways;
};

} // namespace mazerace::replay
