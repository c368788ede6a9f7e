// How times, places and counts are written, so that every screen writes them alike.
#pragma once

#include "client/render/Maths.hpp"

#include <fmt/core.h>

namespace mazerace::client {

/// "0:47". It rounds up, so that it reads 0:00 only when the time is gone.
inline std::string clockText(float seconds) {
    const int whole = std::max(0, -floored(-seconds));
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

/// "0:47.25"
inline std::string raceTimeText(float seconds) {
    const int hundredths = std::max(0, rounded(seconds * 100));
    return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

/// "1st", "12th"
inline std::string ordinalText(int place) {
    constexpr std::array endings{"th", "st", "nd", "rd"};
    const int digit = place % 10;
    const bool regular = digit < 0 || digit > 3 || place / 10 % 10 == 1;
    return fmt::format("{}{}", place, endings.at(regular ? 0 : static_cast<std::size_t>(digit)));
}

/// "1 floor", "5 floors"
inline std::string countText(std::ptrdiff_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

/// The map's name if there is one, and otherwise the theme's.
inline std::string placeName(int theme, const std::string& map) {
    constexpr std::array names{"The Crypt", "The Mossy Ruin", "The Crystal Cave", "The Frozen Halls", "The Ember Deep"};
    return map.empty() ? names.at(static_cast<std::size_t>(theme) % names.size()) : map;
}

inline std::string floorText(const Scene& scene) {
    return scene.floorCount > 0 ? fmt::format("Floor {} of {}", scene.floor, scene.floorCount)
                                : fmt::format("Floor {}", scene.floor);
}

/// The first few rows of a list that may hold 64. The player's own is always among them, if need be as the last.
template <typename Row>
std::vector<Row> topAndSelf(const std::vector<Row>& rows, std::size_t count) {
    std::vector<Row> shown;
    for (const Row& row : rows) {
        if (shown.size() < count) {
            shown.push_back(row);
        } else if (row.self) {
            shown.back() = row;
        }
    }
    return shown;
}

} // namespace mazerace::client
