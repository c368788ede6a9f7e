#include "common/net/connection/ReliableSender.hpp"

#include <algorithm>

namespace mazerace::net {

bool ReliableSender::push(ByteView message) {
    const std::size_t fragments = std::max<std::size_t>(1, (message.size() + maxFragmentBytes - 1) / maxFragmentBytes);
    if (m_queuedBytes + message.size() > maxQueuedBytes || m_queue.size() + fragments > maxQueuedFragments) {
        return false;
    }
    m_queuedBytes += message.size();
    for (std::size_t count = 0; count < fragments; ++count) {
        const ByteView piece = message.first(std::min(message.size(), maxFragmentBytes));
        message = message.subspan(piece.size());
        m_queue.push_back({.bytes = Bytes(piece.begin(), piece.end()), .endsMessage = message.empty()});
    }
    return true;
}

std::vector<Fragment> ReliableSender::takeDue(std::size_t roomBytes, Counter carrier, Pace pace, Time now) {
    std::vector<Fragment> taken;
    std::size_t spanBytes = 0;
    for (std::size_t offset = 0; offset < std::min(m_queue.size(), windowFragments); ++offset) {
        Entry& entry = m_queue[offset];
        spanBytes += entry.bytes.size();
        if (spanBytes > windowBytes) {
            break;
        }
        if (!entry.isDue(pace, now)) {
            continue;
        }
        const Fragment fragment{m_frontIndex + offset, entry.endsMessage, entry.bytes};
        if (encodedBytes(fragment) > roomBytes) {
            break;
        }
        roomBytes -= encodedBytes(fragment);
        taken.push_back(fragment);
        if (entry.sends == 0) {
            entry.firstSent = now;
        }
        entry.lastSent = now;
        entry.carriers[entry.sends++ % entry.carriers.size()] = carrier;
    }
    return taken;
}

void ReliableSender::acknowledge(const ExpandedAck& receipt) {
    for (Entry& entry : m_queue) {
        if (entry.sends == 0) {
            break; // First sends go in order.
        }
        if (std::ranges::any_of(entry.carriers, [&](Counter carrier) { return receipt.confirms(carrier); })) {
            entry.confirmed = true;
        }
    }
    while (!m_queue.empty() && m_queue.front().confirmed) {
        m_queuedBytes -= m_queue.front().bytes.size();
        m_queue.pop_front();
        ++m_frontIndex;
    }
}

Duration ReliableSender::stalledFor(Time now) const {
    return m_queue.empty() || m_queue.front().sends == 0 ? Duration::zero() : now - m_queue.front().firstSent;
}

bool ReliableSender::Entry::isDue(Pace pace, Time now) const {
    if (sends == 0) {
        return true;
    }
    const unsigned doublings = std::min(sends - 1, 8U);
    return !confirmed && now - lastSent >= std::min(pace.first * (1 << doublings), pace.longest);
}

} // namespace mazerace::net
