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

    Tick heardTick() const { return m_report.heardTick; }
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

/// From a connection to its seat. The ConnectionHandler puts batches in, and the match takes them out, so that an
/// arriving datagram touches nothing else of the room.
struct InputLine {
    protocol::MatchId match = 0; ///< Batches for any other are ignored.
    Tick nextTick = 0;
    std::optional<Tick> viewTick; ///< Of the last snapshot that was acknowledged.
    InputQueue queue;
    int ticksWaited = 0; ///< By the server, and not yet earned back.
    Tick earnedUpTo = 0;

    void receive(const protocol::InputBatch& batch);
    Input take();

    /// Whether a server that is sped up should wait a tick for the next input. Each input earns the real time that it
    /// stands for, and a second is given on trust. So a racer can slow its match to real time, but cannot stop it.
    bool waitForNext(int speed);
};

} // namespace mazerace::server
