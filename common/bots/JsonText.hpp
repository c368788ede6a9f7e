// The units in which observations give numbers.
#pragma once

#include "common/base/Geometry.hpp"
#include "common/base/JsonWriter.hpp"

#include <cmath>

namespace mazerace::bots {

/// Rounded to four decimals, which tell any two positions apart.
inline double jsonDecimal(std::int64_t numerator, std::int64_t denominator) {
    constexpr double scale = 10'000;
    return std::round(static_cast<double>(numerator) * scale / static_cast<double>(denominator)) / scale;
}

inline double jsonTiles(int units) {
    return jsonDecimal(units, tileUnits);
}

inline double jsonDegrees(Angle angle) {
    return jsonDecimal(std::int64_t{angle} * 360, angleSteps);
}

} // namespace mazerace::bots
