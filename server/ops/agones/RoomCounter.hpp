// What Agones's counter "rooms" should say: the rooms in use, and one more for each party that is on its way.
// An allocation adds one to the count itself, which is how the server learns of each party in a burst.
#pragma once

#include "common/base/Time.hpp"
#include "server/ops/agones/GameServer.hpp"

#include <deque>

namespace mazerace::server::agones {

class RoomCounter {
public:
    /// Nothing if the counter is right, or is not declared. A needless write could undo an allocation's.
    std::optional<Counter> correction(const GameServer& seen, int usedRooms, int freeRooms, Time now);

    /// The sidecar took the correction.
    void sent(const Counter& counter) { m_count = counter.count; }

private:
    std::deque<Time> m_awaited; ///< Until when each party is, soonest first.
    std::string m_lastAllocated;
    int m_count = 0; ///< That Agones has, unless an allocation has added to it.
    int m_usedRooms = 0;
};

} // namespace mazerace::server::agones
