// A cup that the host has described ahead, and when it comes round.
#pragma once

#include "server/community/Cup.hpp"

namespace mazerace::community {

/// In UTC, which has no summer time to skip or repeat an hour.
struct CupSchedule {
    std::optional<int> weekday; ///< 0 is Sunday. Empty is every day.
    int minuteOfDay = 0;

    /// The first Unix time after this one.
    std::int64_t nextAfter(std::int64_t unixTime) const;
};

/// "friday 19:00", "Fri 19:00 UTC" or "daily 7:30".
Result<CupSchedule> parseSchedule(std::string_view text);

struct PlannedCup {
    CupRules rules;
    std::optional<CupSchedule> schedule; ///< Without one, only a command opens it.
    int signUpSeconds = 15 * 60;
};

} // namespace mazerace::community
