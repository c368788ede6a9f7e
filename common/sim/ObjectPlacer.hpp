// Hands out the free places of a maze in a random order, spread over it.
#pragma once

#include "common/base/Random.hpp"
#include "common/maze/search/NavGraph.hpp"

#include <functional>

namespace mazerace {

/// The walk from a maze's start to its exit, in percent of the longest walk from there.
struct ExitDistance {
    int least = 0;
    int most = 100;
};

class ObjectPlacer {
public:
    /// The places must be in a random order, and the body must fit at each. Those that are out of reach from the
    /// start, or close to it, are left out.
    ObjectPlacer(NavGraph& ways, Pixel start, std::vector<Pixel> places);

    /// In a dead end if one is at the right distance, so that nobody runs into an open exit by accident.
    Pixel placeExit(ExitDistance percent);

    /// Keeps them `spacing` tiles apart, or as far apart as the room left allows.
    std::vector<Pixel> scatter(int count, int spacing);
    std::vector<Pixel> scatterInCorridors(int count, int spacing);

    using Suits = std::function<bool(Pixel)>;
    std::vector<Pixel> scatter(int count, int spacing, const Suits& suits);
    std::optional<Pixel> take(const Suits& suits);

    /// From the start.
    int stepsTo(Pixel place) { return m_ways->stepsAt(m_steps, place); }

private:
    NavGraph* m_ways;
    NavGraph::Steps m_steps;
    std::vector<Pixel> m_free;
};

} // namespace mazerace
