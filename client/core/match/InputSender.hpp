// Decides when a racer's inputs leave, and which. A batch repeats all that the server has not heard, so a loss needs no
// resend. The server repeats a racer's last input by itself, so while the input holds, ten batches a second
// are enough, or twenty on a lossy link. A change is never held back.
#pragma once

#include "client/core/match/Clocks.hpp"

namespace mazerace::client {

class InputSender {
public:
    InputSender(const protocol::Snapshot& first, Duration roundTrip, Time now, int speed);

    void onSnapshot(const protocol::Snapshot& snapshot);
    void advance(Time now, double lossOut);
    void onInput(Tick tick, Input input);

    /// Empty unless one is due. `unconfirmed` has an input for each tick since the last snapshot's.
    std::optional<protocol::InputBatch> takeBatch(Time now, const std::deque<Input>& unconfirmed);

    protocol::MatchId match() const { return m_match; }
    Tick snapshotTick() const { return m_snapshotTick; }
    const InputClock& clock() const { return m_clock; }

private:
    /// Ask once for each batch that is due.
    bool spares(Tick newInputs);

    protocol::MatchId m_match;
    InputClock m_clock;
    bool m_serverWaits; ///< For every input, since it is sped up.
    Tick m_snapshotTick;
    Tick m_heardTick = 0;
    Tick m_sentTick;
    Time m_sentAt;
    Input m_lastInput;
    Tick m_changedAt = 0;
    bool m_owesAck = true; ///< Tiles are sent again until they are acknowledged.
    bool m_lossy = false;
    bool m_inCrowd = false; ///< An old baseline would then cost many bytes.
    int m_credit = 0;
};

} // namespace mazerace::client
