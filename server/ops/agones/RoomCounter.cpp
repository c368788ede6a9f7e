#include "server/ops/agones/RoomCounter.hpp"

#include "server/ops/agones/Lifecycle.hpp"

#include <algorithm>
#include <utility>

namespace mazerace::server::agones {
namespace {

constexpr int mostParties = 4096; ///< No server has more rooms, whatever an allocation adds.

} // namespace

std::optional<Counter> RoomCounter::correction(const GameServer& seen, int usedRooms, int freeRooms, Time now) {
    if (!seen.rooms) {
        return std::nullopt;
    }
    // With no new allocation, a higher count is only a correction that Agones has yet to apply.
    if (std::exchange(m_lastAllocated, seen.lastAllocated) != seen.lastAllocated) {
        const int parties = std::clamp(seen.rooms->count - m_count, 0, mostParties);
        m_awaited.insert(m_awaited.end(), static_cast<std::size_t>(parties), now + Lifecycle::arrivalTime);
    }
    m_count = seen.rooms->count;

    // Nothing tells whose a new room is, so it is taken for that of the party that has been awaited longest.
    int opened = usedRooms - std::exchange(m_usedRooms, usedRooms);
    for (; !m_awaited.empty() && (opened > 0 || now >= m_awaited.front()); --opened) {
        m_awaited.pop_front();
    }

    const int capacity = usedRooms + freeRooms;
    const Counter right{std::min(usedRooms + static_cast<int>(m_awaited.size()), capacity), capacity};
    return right == *seen.rooms ? std::nullopt : std::optional(right);
}

} // namespace mazerace::server::agones
