#include "common/net/FaultyLink.hpp"

#include <algorithm>

namespace mazerace::net {

void FaultyLink::push(Datagram datagram, Time now) {
    if (happens(m_faults.loss)) {
        return;
    }
    if (happens(m_faults.duplicates)) {
        enqueue(datagram, now);
    }
    enqueue(std::move(datagram), now);
}

std::optional<Datagram> FaultyLink::poll(Time now) {
    if (m_queue.empty() || m_queue.begin()->first > now) {
        return std::nullopt;
    }
    return std::move(m_queue.extract(m_queue.begin()).mapped());
}

std::optional<Time> FaultyLink::nextDue() const {
    return m_queue.empty() ? std::nullopt : std::optional(m_queue.begin()->first);
}

bool FaultyLink::happens(double chance) {
    return chance > 0 && fraction() < chance;
}

/// Uniform in [0, 1).
double FaultyLink::fraction() {
    return m_random.next() * 0x1p-32;
}

void FaultyLink::enqueue(Datagram datagram, Time now) {
    if (m_queue.size() >= maxQueuedDatagrams) {
        return;
    }
    Duration delay = m_faults.delay;
    if (m_faults.jitter > Duration::zero()) {
        delay += std::chrono::round<Duration>(m_faults.jitter * (2 * fraction() - 1));
    }
    m_queue.emplace(now + std::max(delay, Duration::zero()), std::move(datagram));
}

} // namespace mazerace::net
