// Flies a route with the arrow keys. It heads for the furthest point of the route that it has a clear line to, the
// faster the further that is, and thrusts against whatever its velocity lacks of that.
#pragma once

#include "common/bots/RoutePlanner.hpp"
#include "common/sim/view/View.hpp"

namespace mazerace::bots {

class Autopilot {
public:
    void setPace(int percent) { m_pacePercent = percent; }
    void follow(Route route) { m_route = std::move(route); }
    const Route& route() const { return m_route; }

    /// Empty if it has no route, or has lost sight of it.
    std::optional<Input> steer(NavGraph& ways, const View& view);

private:
    int m_pacePercent = 100;
    Route m_route; ///< The last is the point that it heads for.
};

} // namespace mazerace::bots
