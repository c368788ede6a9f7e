// Seals and opens the data datagrams of one connection.
//
//   1 bit set, 15 bits of counter | connection id (towards the server only) | ciphertext | 16 bytes of tag
//
// The whole counter is the nonce, but only its low bits travel: the receiver takes the nearest counter that ends in
// them, as in QUIC. A wrong guess fails the tag like any forgery. The tag covers the header too.
#pragma once

#include "common/net/connection/AntiReplayWindow.hpp"
#include "common/net/handshake/HandshakeResult.hpp"

namespace mazerace::net {

constexpr bool isDataDatagram(ByteView datagram) {
    return !datagram.empty() && datagram[0] >= 0x80;
}

/// The id in a client's data datagram. It is not authenticated yet.
std::optional<ConnectionId> peekConnectionId(ByteView datagram);

class PacketCipher {
public:
    struct Opened {
        Counter counter = 0;
        Bytes plaintext;
    };

    explicit PacketCipher(const HandshakeResult& session)
        : m_role(session.role), m_id(session.id), m_keys(session.keys) {}

    // A copy would use the same nonces again.
    PacketCipher(const PacketCipher&) = delete;
    PacketCipher& operator=(const PacketCipher&) = delete;
    PacketCipher(PacketCipher&&) = default;
    PacketCipher& operator=(PacketCipher&&) = default;
    ~PacketCipher() = default;

    /// What seal() adds to a plaintext.
    std::size_t overheadBytes() const;
    Counter nextCounter() const { return m_nextCounter; }
    Bytes seal(ByteView plaintext);

    /// Empty for a forgery or a replay. The datagram counts as received only once accept() is called.
    std::optional<Opened> open(ByteView datagram) const;
    void accept(Counter counter) { m_received.add(counter); }
    const AntiReplayWindow& received() const { return m_received; }

private:
    Role m_role;
    ConnectionId m_id;
    SessionKeys m_keys;
    Counter m_nextCounter = 1;
    AntiReplayWindow m_received;
};

} // namespace mazerace::net
