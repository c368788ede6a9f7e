// The client's end of the transport: one attempt to connect, and then that connection.
#pragma once

#include "common/net/Keys.hpp"
#include "common/net/Transport.hpp"

namespace mazerace::net {

class Dialer {
public:
    enum class State { Dialing, AwaitingTrust, Connected, Closed };

    Dialer(const KeyPair& identity, std::vector<Address> candidates, Random random, Time now);

    State state() const;
    const Key& serverKey() const;
    std::optional<VersionRange> serverVersions() const;
    void trust(Time now);

    void handleDatagram(const Address& from, ByteView bytes, Time now);
    std::optional<Message> pollMessage();
    void send(Delivery delivery, ByteView bytes);
    void close();
    void flush(Time now, std::vector<Datagram>& out);

    CloseReason closeReason() const;
    LinkStats stats() const;
};

} // namespace mazerace::net
