// Runs the client core on a socket of its own, through a link that can be made as bad as asked.
#pragma once

#include "client/core/Client.hpp"
#include "common/io/sockets/UdpSocket.hpp"
#include "common/net/FaultyLink.hpp"

namespace mazerace::client {

class SocketClient {
public:
    static Result<std::unique_ptr<SocketClient>> open(io::EventLoop& loop, const ClientOptions& options,
                                                      const net::KeyPair& identity, const net::Faults& faults);

    /// Call every frame, between runs of the loop.
    void update(const InputSource& inputSource);

    /// Only moves the datagrams that a made-up delay has been holding.
    void passDelayed();

    void setFaults(const net::Faults& faults) {
        m_incoming.setFaults(faults);
        m_outgoing.setFaults(faults);
    }

    /// Says goodbye at once, past any made-up faults, since the program is about to end.
    void leave();

    Client& client() { return m_client; }
    const Client& client() const { return m_client; }

    /// For an owner that reads only now and then, so that this is not counted in the ping.
    void stampArrivals() { m_socket->stampArrivals(); }

private:
    SocketClient(const ClientOptions& options, const net::KeyPair& identity, const net::Faults& faults, Random random);
    void deliverArrivals(Time now);

    Client m_client;
    net::FaultyLink m_incoming;
    net::FaultyLink m_outgoing;
    std::optional<io::UdpSocket> m_socket;
};

} // namespace mazerace::client
