// The pieces that observations are made of.
#pragma once

#include "common/base/Geometry.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <string>

namespace mazerace::bots {

/// With up to four decimals, and no floating point. Four tell any two positions apart.
inline std::string jsonDecimal(std::int64_t numerator, std::int64_t denominator) {
    constexpr int scale = 10'000;
    const std::int64_t scaled = (std::abs(numerator) * scale + denominator / 2) / denominator;
    std::string text = fmt::format("{}{}.{:04}", numerator < 0 ? "-" : "", scaled / scale, scaled % scale);
    text.erase(std::max(text.find_last_not_of('0'), text.find('.') + 1) + 1);
    return text;
}

inline std::string jsonTiles(int units) {
    return jsonDecimal(units, tileUnits);
}

inline std::string jsonPlace(Vec position) {
    return fmt::format(R"("x":{},"y":{})", jsonTiles(position.x), jsonTiles(position.y));
}

/// Items that are worded as empty are left out.
template <typename Items, typename Word>
std::string jsonList(const Items& items, const Word& word) {
    std::string list = "[";
    for (const auto& item : items) {
        if (const std::string text = word(item); !text.empty()) {
            list += list.size() > 1 ? "," : "";
            list += text;
        }
    }
    return list += ']';
}

inline std::string jsonDegrees(Angle angle) {
    return jsonDecimal(std::int64_t{angle} * 360, angleSteps);
}

} // namespace mazerace::bots
