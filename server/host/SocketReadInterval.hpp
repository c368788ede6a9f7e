// How often a host that sleeps between ticks must wake to read its socket, so that the buffer does not fill.
#pragma once

#include "common/base/Time.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace mazerace::server {

class SocketReadInterval {
public:
    static constexpr Duration shortestPause = 500us;
    static constexpr Duration alertTime = 5s;

    /// About how many datagrams the buffer holds.
    explicit SocketReadInterval(std::size_t capacity)
        : m_datagramsPerReading(std::clamp(static_cast<double>(capacity) / 2, 32.0, 1024.0)) {}

    /// Once for each wait, with the counts since the start.
    void observe(std::int64_t received, std::int64_t dropped, Time now) {
        constexpr double kept = 15.0 / 16; // So that it is still ready for a burst that comes again.
        const double seconds = toSeconds(std::max(now - std::exchange(m_observedAt, now), ticksToDuration(1)));
        m_rate = std::max(static_cast<double>(received - std::exchange(m_received, received)) / seconds, m_rate * kept);
        if (std::exchange(m_dropped, dropped) != dropped) {
            m_alertUntil = now + alertTime;
        }
    }

    /// Empty for a while after a loss: it must then wake for every datagram.
    std::optional<Duration> pause() const {
        if (m_observedAt < m_alertUntil) {
            return std::nullopt;
        }
        const std::chrono::duration<double> filling(m_datagramsPerReading / std::max(m_rate, 1.0));
        return std::max(std::chrono::duration_cast<Duration>(filling), shortestPause);
    }

private:
    double m_datagramsPerReading;
    double m_rate = 0; ///< Datagrams a second.
    std::int64_t m_received = 0;
    std::int64_t m_dropped = 0;
    Time m_observedAt;
    Time m_alertUntil;
};

} // namespace mazerace::server
