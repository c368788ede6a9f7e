// Decides which batches of inputs need not be sent. The server repeats a racer's last input by itself, so while the
// input holds, about one batch for each snapshot is enough. A change is never held back.
#pragma once

#include "common/protocol/Snapshots.hpp"

namespace mazerace::client {

class InputSendFilter {
public:
    void onInput(Tick tick, Input input) {
        if (std::exchange(m_lastInput, input) != input) {
            m_changedAt = tick;
        }
    }

    /// Tiles are sent again until they are acknowledged.
    void onSnapshot(const protocol::Snapshot& snapshot) { m_owesAck = m_owesAck || !snapshot.tiles.empty(); }

    /// Ask once for each batch that is due, with how many new inputs it has.
    bool spares(Tick newInputs, Tick heardTick) {
        const bool news = std::exchange(m_owesAck, false) || m_changedAt > heardTick;
        m_credit = std::min(m_credit, price - 1) + sparedPercent;
        if (news || m_credit < price || newInputs < 1 || newInputs > mostInputs) {
            return false;
        }
        m_credit -= price;
        return true;
    }

private:
    /// Not exactly a third, or the clock would never learn how the spared batch fares against the room's turn.
    static constexpr int sparedPercent = 35;
    static constexpr int price = 100;
    static constexpr Tick mostInputs = 3; ///< A client with slower frames sends few enough already.

    Input m_lastInput;
    Tick m_changedAt = 0;
    bool m_owesAck = true;
    int m_credit = 0;
};

} // namespace mazerace::client
