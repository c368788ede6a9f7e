// How times, places and counts are written, so that every screen writes them alike.
#pragma once

#include "client/look/Maths.hpp"
#include "common/base/Text.hpp"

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

/// For a table's row. Nobody is first while everyone is.
inline std::string placeText(int place, int lastPlace, std::size_t rows) {
    return lastPlace == 1 && rows > 1 ? "–" : std::to_string(place);
}

/// "1 floor", "5 floors"
inline std::string countText(std::ptrdiff_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

/// "1 life", "3 lives"
inline std::string livesText(int lives) {
    return fmt::format("{} {}", lives, lives == 1 ? "life" : "lives");
}

/// "Coins", for the head of a column or a row.
inline std::string headingOf(std::string_view noun) {
    return capitalised(fmt::format("{}s", noun));
}

/// The map's name if there is one, or the mode's for that floor, and otherwise the theme's.
inline std::string placeName(const ModeTraits& traits, int floor, int theme, const std::string& map) {
    if (map.empty() && floor >= 1 && floor <= std::ssize(traits.floorNames)) {
        return std::string(traits.floorNames[static_cast<std::size_t>(floor - 1)]);
    }
    constexpr std::array names{"The Crypt",  "The Mossy Ruin", "The Crystal Cave", "The Frozen Halls", "The Ember Deep",
                               "The Temple", "The Geode",      "The Deep",         "The Pyramid",      "The Manor"};
    return map.empty() ? names.at(static_cast<std::size_t>(theme) % names.size()) : map;
}

/// Then floors are neither counted nor chosen.
inline bool hasOneFloor(const ModeTraits& traits) {
    return traits.floorNames.size() == 1;
}

/// "Floor 2 of 5", or with no count "Floor 2". A mode's only floor goes by its name.
inline std::string floorText(const ModeTraits& traits, int floor, int floorCount = 0) {
    if (hasOneFloor(traits)) {
        return std::string(traits.floorNames.front());
    }
    const std::string text = capitalised(fmt::format("{} {}", traits.floorWord, floor));
    return floorCount > 0 ? fmt::format("{} of {}", text, floorCount) : text;
}

inline std::string floorText(const Scene& scene) {
    return floorText(*scene.traits, scene.view.stage.floor, scene.view.stage.floorCount);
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
