// The receiving half of the reliable channel. It puts fragments back in order and joins them into messages.
// It never holds more than one window of early fragments and one unfinished message, whatever the peer sends.
#pragma once

#include "common/net/connection/Packet.hpp"
#include "common/net/connection/ReliableWindow.hpp"

#include <map>

namespace mazerace::net {

class ReliableReceiver {
public:
    explicit ReliableReceiver(std::size_t maxMessageBytes) : m_maxMessageBytes(maxMessageBytes) {}

    /// Appends the messages that this fragment completes. False if no honest sender could have sent it, after which
    /// the channel is of no more use.
    bool accept(const Fragment& fragment, std::vector<Bytes>& completed);

    std::size_t heldBytes() const { return m_earlyBytes + m_unfinished.size(); }

private:
    struct Piece {
        Bytes bytes;
        bool endsMessage = false;
    };

    bool append(ByteView bytes, bool endsMessage, std::vector<Bytes>& completed);

    std::size_t m_maxMessageBytes;
    std::uint64_t m_nextIndex = 0;
    Bytes m_unfinished;
    std::map<std::uint64_t, Piece> m_early;
    std::size_t m_earlyBytes = 0;
};

} // namespace mazerace::net
