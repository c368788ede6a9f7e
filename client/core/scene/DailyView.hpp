// What the player of the daily maze has been told of the day, and of their latest run.
#pragma once

#include "common/protocol/Messages.hpp"
#include "common/sim/mode/Daily.hpp"

#include <map>

namespace mazerace::client {

struct DailyView {
    std::string date;                          ///< Of the running match, or else of the next.
    std::optional<protocol::DailyTimes> times; ///< Of that date, once they have come.
    protocol::MatchId run = 0;
    std::map<int, std::optional<Tick>> floors; ///< Those of that run that have ended, with no time for one missed.

    /// Passes over the notices that are not about these things.
    void handle(const protocol::Notice& notice);

    std::optional<Tick> best() const;

    /// Of the run's first so many floors together. Empty unless it finished them all.
    std::optional<Tick> timeOf(int floorCount) const;
};

} // namespace mazerace::client
