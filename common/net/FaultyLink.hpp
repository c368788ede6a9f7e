// One direction of a bad network: datagrams go in, and come out late, twice, out of order or never.
// The tests' simulated network and the programs' --latency, --jitter and --loss flags are both made of it.
#pragma once

#include "common/base/Random.hpp"
#include "common/net/Transport.hpp"

#include <map>

namespace mazerace::net {

struct Faults {
    Duration delay{};      ///< One way.
    Duration jitter{};     ///< Plus or minus, uniform. Datagrams overtake each other because of it.
    double loss = 0;       ///< From 0 to 1.
    double duplicates = 0; ///< From 0 to 1. The copy has a delay of its own.

    bool any() const { return delay + jitter > Duration{} || loss + duplicates > 0; }
};

class FaultyLink {
public:
    /// Like a router, a full link drops what comes next.
    static constexpr std::size_t maxQueuedDatagrams = 32768;

    FaultyLink(Faults faults, Random random) : m_faults(faults), m_random(random) {}

    /// Datagrams already on their way are not affected.
    void setFaults(Faults faults) { m_faults = faults; }

    void push(Datagram datagram, Time now);

    /// The next datagram that is due. Those due at the same moment keep their order.
    std::optional<Datagram> poll(Time now);
    std::optional<Time> nextDue() const;

private:
    bool happens(double chance);
    double fraction();
    void enqueue(Datagram datagram, Time now);

    Faults m_faults;
    Random m_random;
    std::multimap<Time, Datagram> m_queue;
};

} // namespace mazerace::net
