#include "common/bots/RouteFollower.hpp"

#include "common/maze/PixelLine.hpp"

#include <algorithm>
#include <limits>

namespace mazerace::bots {
namespace {

constexpr Tick patienceTicks = 6;
constexpr Tick carefulTicks = 16;
constexpr std::size_t aimStridePixels = 3;
constexpr int arrivalPixels = 2;
constexpr std::int64_t farAway = std::numeric_limits<std::int64_t>::max();

/// Appends the pixels of a walk between two that are close together. False if there is none within their tiles.
bool appendWalk(NavGraph& ways, Pixel from, Pixel to, std::deque<Pixel>& trail) {
    if (canGoStraight(ways, from, to)) {
        PixelLine(from, to).walk([&](Pixel pixel) {
            trail.push_back(pixel);
            return true;
        });
        return true;
    }
    const Pixel corner = cornerOf(tileOf(Pixel{std::min(from.x, to.x), std::min(from.y, to.y)}));
    const Pixel span = cornerOf(tileOf(Pixel{std::max(from.x, to.x), std::max(from.y, to.y)}) + Tile{1, 1}) - corner;
    const auto cellOf = [&](Pixel pixel) { return Tile{pixel.x - corner.x, pixel.y - corner.y}; };

    Grid<std::optional<Pixel>> onward(Tile{span.x, span.y});
    onward[cellOf(to)] = to;
    std::vector<Pixel> queue{to};
    for (std::size_t done = 0; done < queue.size() && !onward[cellOf(from)]; ++done) {
        for (const Tile step : sideSteps) {
            const Pixel next = queue[done] + Pixel{step.x, step.y};
            if (onward.contains(cellOf(next)) && !onward[cellOf(next)] && ways.canStand(next)) {
                onward[cellOf(next)] = queue[done];
                queue.push_back(next);
            }
        }
    }
    if (!onward[cellOf(from)]) {
        return false;
    }
    for (Pixel pixel = from; pixel != to;) {
        pixel = *onward[cellOf(pixel)];
        trail.push_back(pixel);
    }
    return true;
}

} // namespace

Input nearestKeys(Vec offset) {
    const auto counts = [](int part, int other) { return 12 * std::abs(part) > 5 * std::abs(other); };
    return Input::keys(counts(offset.x, offset.y) ? offset.x : 0, counts(offset.y, offset.x) ? offset.y : 0);
}

bool canGoStraight(NavGraph& ways, Pixel from, Pixel to) {
    bool clear = true;
    PixelLine(from, to).walk([&](Pixel pixel) { return clear = ways.canStand(pixel); });
    return clear;
}

void RouteFollower::follow(Route route) {
    m_route = std::move(route);
    m_trail.clear();
    m_nearest = farAway;
}

/// Turns the next waypoints into pixels.
bool RouteFollower::layTrail(NavGraph& ways, Pixel from) {
    while (!m_route.empty() && m_trail.size() <= 2 * aimStridePixels) {
        if (!appendWalk(ways, m_trail.empty() ? from : m_trail.back(), m_route.back(), m_trail)) {
            return false;
        }
        m_route.pop_back();
    }
    return true;
}

std::optional<Input> RouteFollower::steer(NavGraph& ways, Vec position, int speed) {
    const Pixel here = pixelOf(position);
    if (m_ticksWithoutHeadway >= patienceTicks && !m_trail.empty()) {
        std::deque<Pixel> way;
        // The trail may have been laid over a tile that was still dark, and has turned out to be wall.
        if (!ways.canStand(m_trail.front()) || !within(here, m_trail.front(), 2 * m_lookAheadPixels) ||
            !appendWalk(ways, here, m_trail.front(), way)) {
            return std::nullopt;
        }
        m_trail.pop_front();
        m_trail.insert(m_trail.begin(), way.begin(), way.end());
        m_carefulTicks = carefulTicks;
        m_ticksWithoutHeadway = 0;
        m_nearest = farAway;
    }

    const bool careful = m_carefulTicks > 0;
    m_carefulTicks -= careful ? 1 : 0;
    while (true) {
        if (!layTrail(ways, here)) {
            return std::nullopt;
        }
        if (m_trail.size() <= 1) {
            break;
        }
        const std::size_t stride = m_trail.front() == here ? 1 : std::min(aimStridePixels, m_trail.size() - 1);
        const Pixel further = m_trail[stride];
        if (m_trail.front() != here &&
            (careful || !within(here, further, m_lookAheadPixels) || !canGoStraight(ways, here, further))) {
            break;
        }
        m_trail.erase(m_trail.begin(), m_trail.begin() + static_cast<std::ptrdiff_t>(stride));
        m_nearest = farAway;
    }
    if (m_trail.empty() || (m_trail.size() == 1 && within(here, m_trail.front(), arrivalPixels))) {
        return std::nullopt;
    }

    const Vec offset = centreOf(m_trail.front()) - position;
    m_ticksWithoutHeadway = lengthSquared(offset) < m_nearest ? 0 : m_ticksWithoutHeadway + 1;
    m_nearest = std::min(m_nearest, lengthSquared(offset));
    m_keys = nearestKeys(offset);
    if (careful) {
        const Pixel step = m_trail.front() - here;
        const int tilt = Input::fullTilt * (pixelUnits - 2) / speed; // Never past the next pixel.
        return step.x != 0 ? Input::clamped(sign(step.x) * tilt, 0) : Input::clamped(0, sign(step.y) * tilt);
    }
    return m_keys;
}

} // namespace mazerace::bots
