// Walks a route with the arrow keys. It aims at the furthest point of the route that it can walk straight to, and so
// cuts corners. Where keys make no headway, it feels its way from pixel to pixel, which no wall can stop.
#pragma once

#include "common/bots/RoutePlanner.hpp"
#include "common/sim/Input.hpp"

#include <deque>

namespace mazerace::bots {

/// Of the eight directions.
Input nearestKeys(Vec offset);

bool canGoStraight(NavGraph& ways, Pixel from, Pixel to);

class RouteFollower {
public:
    explicit RouteFollower(int lookAheadPixels) : m_lookAheadPixels(lookAheadPixels) {}

    void follow(Route route);

    /// The part that it has not yet aimed at.
    const Route& route() const { return m_route; }

    /// Call once for each tick of walking. Empty if it has no route, or has been put somewhere off it.
    std::optional<Input> steer(NavGraph& ways, Vec position, int speed);

    /// The way that it was last heading.
    Input keys() const { return m_keys; }

private:
    bool layTrail(NavGraph& ways, Pixel from);

    int m_lookAheadPixels;
    Route m_route;
    std::deque<Pixel> m_trail; ///< The next stretch, pixel by pixel. The first is the aim.
    Input m_keys;
    std::int64_t m_nearest = 0; ///< The least squared distance that there has been to this aim.
    Tick m_ticksWithoutHeadway = 0;
    Tick m_carefulTicks = 0;
};

} // namespace mazerace::bots
