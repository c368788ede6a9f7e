#include "server/maps/tiled/Shapes.hpp"

#include <algorithm>

namespace mazerace::maps::tiled {
namespace {

constexpr std::int64_t quarterTurn = 90 * fineUnits;
constexpr std::int64_t wholeSine = 1 << 30;

TiledPoint bounded(TiledPoint spot) {
    return {std::clamp(spot.x, -furthestFine, furthestFine), std::clamp(spot.y, -furthestFine, furthestFine)};
}

std::int64_t nearestQuotient(std::int64_t value, std::int64_t divisor) {
    return (value + (value < 0 ? -divisor : divisor) / 2) / divisor;
}

/// By its series, since std::sin differs between libraries.
std::int64_t sineOf(std::int64_t angle) {
    angle -= floorDivide(angle, 4 * quarterTurn) * 4 * quarterTurn;
    const std::int64_t inHalf = angle % (2 * quarterTurn);
    constexpr std::int64_t halfPi = 1'686'629'713;
    const std::int64_t radians = std::min(inHalf, 2 * quarterTurn - inHalf) * halfPi / quarterTurn;
    std::int64_t sum = 0;
    for (std::int64_t term = radians, power = 1; term != 0; power += 2) {
        sum += term;
        term = -term * radians / wholeSine * radians / wholeSine / ((power + 1) * (power + 2));
    }
    sum = inHalf == quarterTurn ? wholeSine : sum;
    return angle == inHalf ? sum : -sum;
}

} // namespace

TiledPoint operator+(TiledPoint a, TiledPoint b) {
    return bounded({a.x + b.x, a.y + b.y});
}

TiledPoint operator-(TiledPoint a, TiledPoint b) {
    return bounded({a.x - b.x, a.y - b.y});
}

TiledPoint scaled(TiledPoint spot, TiledPoint to, TiledPoint from) {
    return bounded({nearestQuotient(spot.x * to.x, from.x), nearestQuotient(spot.y * to.y, from.y)});
}

Turn::Turn(std::int64_t angle) : m_sine(sineOf(angle)), m_cosine(sineOf(angle + quarterTurn)) {}

TiledPoint Turn::operator()(TiledPoint spot) const {
    return bounded({nearestQuotient(spot.x * m_cosine - spot.y * m_sine, wholeSine),
                    nearestQuotient(spot.x * m_sine + spot.y * m_cosine, wholeSine)});
}

Outline roundedBox(TiledPoint size, TiledPoint radii) {
    if (radii == TiledPoint{}) {
        return {{{0, 0}, {size.x, 0}, size, {0, size.y}}};
    }
    constexpr int stepsPerCorner = 48;
    static const std::vector<TiledPoint> arc = [] {
        std::vector<TiledPoint> insets;
        for (int step = 0; step <= stepsPerCorner; ++step) {
            const std::int64_t angle = quarterTurn * step / stepsPerCorner;
            insets.push_back({wholeSine - sineOf(quarterTurn - angle), wholeSine - sineOf(angle)});
        }
        return insets;
    }();

    // The top left corner, and then its mirror images.
    Outline outline;
    for (const TiledPoint inset : arc) {
        outline.points.push_back(scaled(inset, radii, {wholeSine, wholeSine}));
    }
    for (std::size_t index = outline.points.size(); index-- > 0;) {
        outline.points.push_back({size.x - outline.points[index].x, outline.points[index].y});
    }
    for (std::size_t index = outline.points.size(); index-- > 0;) {
        outline.points.push_back({outline.points[index].x, size.y - outline.points[index].y});
    }
    return outline;
}

void Extent::add(TiledPoint spot) {
    least = {std::min(least.x, spot.x), std::min(least.y, spot.y)};
    most = {std::max(most.x, spot.x), std::max(most.y, spot.y)};
}

void Extent::add(const Outline& outline) {
    for (const TiledPoint point : outline.points) {
        add(point);
    }
}

} // namespace mazerace::maps::tiled
