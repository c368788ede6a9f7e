#include "server/community/CupSchedule.hpp"

#include "common/base/Dates.hpp"
#include "common/base/Text.hpp"

#include <sstream>

namespace mazerace::community {

std::int64_t CupSchedule::nextAfter(std::int64_t unixTime) const {
    constexpr int firstWeekday = 4; // 1970 began on a Thursday.
    for (std::int64_t day = unixTime / secondsPerDay;; ++day) {
        const std::int64_t start = day * secondsPerDay + std::int64_t{minuteOfDay} * 60;
        if (start > unixTime && (!weekday || *weekday == (day + firstWeekday) % 7)) {
            return start;
        }
    }
}

Result<CupSchedule> parseSchedule(std::string_view text) {
    constexpr std::size_t longest = 40;
    constexpr std::array<std::string_view, 8> days{"sunday",   "monday", "tuesday",  "wednesday",
                                                   "thursday", "friday", "saturday", "daily"};
    std::istringstream words(foldCase(cleanText(text, longest)));
    std::string day;
    int hour = -1;
    char colon = 0;
    int minute = -1;
    words >> day >> hour >> colon >> minute;
    const bool whole = !words.fail() && colon == ':' && hour >= 0 && hour < 24 && minute >= 0 && minute < 60;
    std::string zone;
    std::getline(words, zone);
    const auto* named = std::ranges::find_if(days, [&](auto name) { return day.size() >= 3 && name.starts_with(day); });
    if (!whole || named == days.end() || (!zone.empty() && zone != " utc")) {
        return failure(R"(it is not a day and a time in UTC, such as "friday 19:00" or "daily 7:30")");
    }
    const auto weekday = static_cast<int>(named - days.begin());
    return CupSchedule{weekday < 7 ? std::optional(weekday) : std::nullopt, hour * 60 + minute};
}

} // namespace mazerace::community
