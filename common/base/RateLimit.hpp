#pragma once

#include "common/base/Time.hpp"

#include <algorithm>

namespace mazerace {

/// A token bucket: `burst` events at once, then one more every `interval`. It starts full.
class RateLimit {
public:
    RateLimit(int burst, Duration interval) : m_interval(interval), m_headroom(interval * (burst - 1)) {}

    bool available(Time now) const { return m_fullAt <= now + m_headroom; }
    bool full(Time now) const { return m_fullAt <= now; }

    /// Spends a token if there is one.
    bool take(Time now) {
        if (!available(now)) {
            return false;
        }
        m_fullAt = std::max(m_fullAt, now) + m_interval;
        return true;
    }

private:
    Duration m_interval;
    Duration m_headroom;
    Time m_fullAt = Time::min();
};

} // namespace mazerace
