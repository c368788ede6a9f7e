// The round trips of a whole run, in memory that does not grow with its length.
#pragma once

#include "common/base/Time.hpp"

#include <cstdint>
#include <map>
#include <optional>

namespace mazerace::client {

class PingLog {
public:
    /// Takes one reading every tenth of a second, however often it is called.
    void note(Duration roundTrip, Time now) {
        if (now >= m_nextAt) {
            m_nextAt = now + 100ms;
            ++m_countByMs[static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(roundTrip).count())];
            ++m_readings;
        }
    }

    /// The least that 95% of the readings do not pass. Empty until there are enough to mean something.
    std::optional<int> percentile95Ms() const {
        std::int64_t covered = 0;
        for (const auto& [ms, count] : m_countByMs) {
            covered += count;
            if (m_readings >= fewestReadings && covered * 100 >= m_readings * 95) {
                return ms;
            }
        }
        return std::nullopt;
    }

private:
    static constexpr int fewestReadings = 10;

    std::map<int, std::int64_t> m_countByMs;
    std::int64_t m_readings = 0;
    Time m_nextAt{};
};

} // namespace mazerace::client
