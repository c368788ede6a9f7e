// The sending half of the reliable channel. It cuts messages into fragments and offers each one again, at growing
// intervals, until a datagram that carried it is acknowledged. It is fragments that are resent, never datagrams.
#pragma once

#include "common/net/connection/LinkMeter.hpp"
#include "common/net/connection/ReliableWindow.hpp"

#include <deque>

namespace mazerace::net {

class ReliableSender {
public:
    static constexpr std::size_t maxQueuedBytes = 1024 * 1024;
    static constexpr std::size_t maxQueuedFragments = 4096;

    /// The wait for a fragment starts at `first`, and doubles with each resend up to `longest`.
    struct Pace {
        Duration first{};
        Duration longest{};
    };

    /// False, and nothing is queued, if the message would take the queue past its limits.
    bool push(ByteView message);

    /// The oldest fragments that are due and fit in `roomBytes`. The caller must send them in datagram `carrier`.
    /// Their views last until the next acknowledge().
    std::vector<Fragment> takeDue(std::size_t roomBytes, Counter carrier, Pace pace, Time now);

    void acknowledge(const ExpandedAck& receipt);

    /// How long ago the oldest unconfirmed fragment was first sent.
    Duration stalledFor(Time now) const;

    bool empty() const { return m_queue.empty(); }
    std::size_t queuedBytes() const { return m_queuedBytes; }

private:
    struct Entry {
        Bytes bytes;
        bool endsMessage = false;
        bool confirmed = false;
        unsigned sends = 0;
        Time firstSent{};
        Time lastSent{};
        std::array<Counter, 4> carriers{}; ///< The last few, since an acknowledgement may cross a resend.

        bool isDue(Pace pace, Time now) const;
    };

    std::deque<Entry> m_queue;
    std::uint64_t m_frontIndex = 0;
    std::size_t m_queuedBytes = 0;
};

} // namespace mazerace::net
