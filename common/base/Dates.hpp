#pragma once

#include <fmt/core.h>

#include <chrono>
#include <string>

namespace mazerace {

/// As RFC 3339 has it: "2026-03-14T09:26:53Z".
inline std::string timestampOf(std::int64_t unixTime) {
    const std::chrono::sys_seconds moment{std::chrono::seconds(unixTime)};
    const auto midnight = std::chrono::floor<std::chrono::days>(moment);
    const std::chrono::year_month_day date(midnight);
    const std::chrono::hh_mm_ss time(moment - midnight);
    return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}Z", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()), time.hours().count(),
                       time.minutes().count(), time.seconds().count());
}

/// For people: "2026-03-14 09:26 UTC".
inline std::string momentOf(std::int64_t unixTime) {
    return timestampOf(unixTime).substr(0, 16).replace(10, 1, " ") + " UTC";
}

constexpr std::int64_t secondsPerDay = 24 * 60 * 60;

/// In UTC: "2026-03-14". Such dates sort as text.
inline std::string dateOf(std::int64_t unixTime) {
    return timestampOf(unixTime).substr(0, 10);
}

} // namespace mazerace
