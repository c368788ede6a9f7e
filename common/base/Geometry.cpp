#include "common/base/Geometry.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace mazerace {
namespace {

constexpr int quarterTurn = bearingSteps / 4;
constexpr int sineScale = 16384;

// A table, because the standard library's sine differs between platforms.
constexpr std::array<int, quarterTurn + 1> quarterSine{0,     1606,  3196,  4756,  6270,  7723,  9102,  10394, 11585,
                                                       12665, 13623, 14449, 15137, 15679, 16069, 16305, 16384};

std::int64_t sine(Bearing bearing) {
    const int turn = bearing & (bearingSteps - 1);
    const int half = turn % (2 * quarterTurn);
    const int size = quarterSine[static_cast<std::size_t>(std::min(half, 2 * quarterTurn - half))];
    return turn < 2 * quarterTurn ? size : -size;
}

std::int64_t cosine(Bearing bearing) {
    return sine(bearing + quarterTurn);
}

} // namespace

int squareRoot(std::int64_t value) {
    if (value <= 0) {
        return 0;
    }
    // Floating point only makes the first guess, so the answer is the same on every platform.
    auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(value)));
    while (root * root > value) {
        --root;
    }
    while (value - root * root > 2 * root) {
        ++root;
    }
    return static_cast<int>(root);
}

Bearing bearingOf(Vec direction) {
    const auto agreement = [&](Bearing bearing) {
        const auto step = static_cast<std::size_t>(bearing);
        return std::int64_t{quarterSine[quarterTurn - step]} * std::abs(direction.x) +
               std::int64_t{quarterSine[step]} * std::abs(direction.y);
    };
    Bearing best = 0;
    while (best < quarterTurn && agreement(best + 1) > agreement(best)) {
        ++best;
    }
    if (direction.x < 0) {
        best = 2 * quarterTurn - best;
    }
    return direction.y < 0 ? (bearingSteps - best) % bearingSteps : best;
}

Vec alongBearing(Bearing bearing, int distance) {
    return {static_cast<int>(cosine(bearing) * distance / sineScale),
            static_cast<int>(sine(bearing) * distance / sineScale)};
}

int bearingGap(Bearing a, Bearing b) {
    const int gap = (a - b) & (bearingSteps - 1);
    return std::min(gap, bearingSteps - gap);
}

Vec alongAngle(Angle angle, int distance) {
    constexpr int perBearing = angleSteps / bearingSteps;
    const Bearing from = (angle & (angleSteps - 1)) / perBearing;
    const int part = angle & (perBearing - 1);
    return withLength(alongBearing(from, sineScale) * (perBearing - part) + alongBearing(from + 1, sineScale) * part,
                      distance);
}

Angle angleOf(Vec direction) {
    constexpr int perBearing = angleSteps / bearingSteps;
    const auto miss = [&](Angle angle) {
        return std::abs(dot(alongAngle(angle + angleSteps / 4, sineScale), direction));
    };
    const Angle rough = bearingOf(direction) * perBearing;
    Angle best = rough;
    for (Angle angle = rough - perBearing / 2; angle <= rough + perBearing / 2; ++angle) {
        best = miss(angle) < miss(best) ? angle : best;
    }
    return best & (angleSteps - 1);
}

Vec withLength(Vec vector, int distance) {
    const std::int64_t whole = std::max(length(vector), 1);
    return {static_cast<int>(std::int64_t{vector.x} * distance / whole),
            static_cast<int>(std::int64_t{vector.y} * distance / whole)};
}

} // namespace mazerace
