// The server's end of the transport.
#pragma once

#include "common/net/Keys.hpp"
#include "common/net/Transport.hpp"

#include <memory>

namespace mazerace::net {

/// Never 0, and never reused.
using PeerId = std::uint64_t;

struct PeerEvent {
    enum class Kind { Connected, Message, Closed };

    Kind kind = Kind::Connected;
    PeerId peer = 0;
    Message message;                          ///< For Kind::Message.
    CloseReason reason = CloseReason::Closed; ///< For Kind::Closed.
};

class Listener {
public:
    Listener(const KeyPair& identity, Random random, std::size_t maxConnections);

    void handleDatagram(const Address& from, ByteView bytes, Time now);
    std::optional<PeerEvent> pollEvent();
    void send(PeerId id, Delivery delivery, ByteView bytes);
    void close(PeerId id, Time now);
    void flush(Time now, std::vector<Datagram>& out);

    const Key& identity(PeerId id) const;
    const Address& address(PeerId id) const;
    LinkStats stats(PeerId id) const;
    std::size_t connectionCount() const;
    std::size_t handshakeCount() const;
    std::size_t queuedBytes() const;
};

} // namespace mazerace::net
