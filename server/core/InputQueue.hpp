// Holds one racer's inputs until their ticks come. The server takes exactly one for each tick, so sending faster,
// twice or far ahead gains nothing. The queue's depth is the client's to choose, from the slack reported here.
#pragma once

#include "common/protocol/Snapshots.hpp"

namespace mazerace::server {

class InputQueue {
public:
    /// A missing input repeats the last for this long. After that the racer stands still.
    static constexpr Tick repeatTicks = 30;

    void receive(const protocol::InputBatch& batch, Tick nextTick);

    /// Call once for each tick, in order.
    Input take(Tick tick);

    /// What has happened since the last call.
    protocol::InputReport takeReport();

    void prefetch(Tick nextTick) const;

private:
    struct Slot {
        Tick tick = -1;
        Input input;
    };

    Slot& slotFor(Tick tick) { return m_slots[static_cast<std::size_t>(tick) % m_slots.size()]; }

    Input m_last;
    Tick m_repeats = 0;
    protocol::InputReport m_report;
    std::array<Slot, protocol::maxInputLead> m_slots{};
};

/// From a connection to its seat. The reception puts batches in, and the match takes them out, so that an arriving
/// datagram touches nothing else of the room.
struct InputLine {
    protocol::MatchId match = 0; ///< Batches for any other are ignored.
    Tick nextTick = 0;
    std::optional<Tick> viewTick; ///< Of the last snapshot that was acknowledged.
    InputQueue queue;

    void receive(const protocol::InputBatch& batch);
    Input take();
};

} // namespace mazerace::server
