#include "common/features/flight/Autopilot.hpp"

#include "common/bots/RouteFollower.hpp"
#include "common/features/flight/Ship.hpp"

namespace mazerace::bots {
namespace {

constexpr int lookAheadPixels = 7 * tilePixels;
constexpr int corneringSpeed = tilesASecond(4.5);
constexpr Tick ticksToAim = 60;

} // namespace

std::optional<Input> Autopilot::steer(NavGraph& ways, const View& view) {
    const Pixel here = pixelOf(view.position);
    while (m_route.size() > 1) {
        const Pixel further = m_route[m_route.size() - 2];
        if (!within(here, further, lookAheadPixels) || !canGoStraight(ways, here, further)) {
            break;
        }
        m_route.pop_back();
    }
    if (m_route.empty() ||
        (!within(here, m_route.back(), 2 * tilePixels) && !canGoStraight(ways, here, m_route.back()))) {
        return std::nullopt;
    }

    const Vec line = centreOf(m_route.back()) - view.position;
    const int speed = (corneringSpeed + length(line) / ticksToAim) * m_pacePercent / 100;
    const Vec lacking = withLength(line, speed * velocityScale) - view.own.read<Ship>().velocity;
    return within(lacking, {}, 2 * FlightTuning::of(view.tuning).thrust) ? Input{} : nearestKeys(lacking);
}

} // namespace mazerace::bots
