#include "server/ops/agones/Lifecycle.hpp"

namespace mazerace::server::agones {

std::optional<Lifecycle::Request> Lifecycle::decide(const GameServer& seen, bool inUse, Time now, bool watched) {
    noteAllocations(seen, now);
    if (seen.state != m_seen.state) {
        m_pending.reset();
    }
    m_seen = seen;
    m_inUse = inUse;
    m_watched = watched;
    if (inUse) {
        m_inUseAt = now;
    }
    const std::optional<Request> request = wantedRequest(now);
    return request == m_pending && now < m_askedAt + repeatTime ? std::nullopt : request;
}

void Lifecycle::asked(Request request, Time now) {
    m_pending = request;
    m_askedAt = now;
}

void Lifecycle::noteAllocations(const GameServer& seen, Time now) {
    const bool newly = seen.state == "Allocated" && m_seen.state != "Allocated";
    const bool again = seen.state == "Allocated" && seen.lastAllocated != m_seen.lastAllocated;
    const bool ours = newly && m_pending == Request::Allocate;
    if ((newly || again) && !ours) {
        m_heldUntil = now + arrivalTime;
    }
}

std::optional<Lifecycle::Request> Lifecycle::wantedRequest(Time now) const {
    const std::string& state = m_seen.state;
    if (state == "Allocated") {
        const bool free = now >= m_heldUntil && now >= m_inUseAt + (m_watched ? audienceTime : emptyTime);
        return free ? std::optional(Request::Ready) : std::nullopt;
    }
    if (state == "Ready" || state == "Reserved") {
        return m_inUse ? std::optional(Request::Allocate) : std::nullopt;
    }
    const bool starting =
        state == "PortAllocation" || state == "Creating" || state == "Starting" || state == "Scheduled";
    return starting ? std::optional(Request::Ready) : std::nullopt;
}

} // namespace mazerace::server::agones
