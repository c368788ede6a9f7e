#include "client/link/SocketClient.hpp"

#include "common/io/process/System.hpp"

namespace mazerace::client {

SocketClient::SocketClient(const ClientOptions& options, const net::KeyPair& identity, const net::Faults& faults,
                           Random random)
    : m_client(options, identity, random.split(), io::now()),
      m_incoming(faults, random.split()),
      m_outgoing(faults, random.split()) {}

Result<std::unique_ptr<SocketClient>> SocketClient::open(io::EventLoop& loop, const ClientOptions& options,
                                                         const net::KeyPair& identity, const net::Faults& faults) {
    std::unique_ptr<SocketClient> client(new SocketClient(options, identity, faults, Random(io::entropy())));
    Result<io::UdpSocket> socket =
        io::UdpSocket::open(loop, [self = client.get()](const Address& from, ByteView bytes) {
            const Time now = io::now();
            self->m_incoming.push({from, {bytes.begin(), bytes.end()}}, now - self->m_socket->waited());
            self->deliverArrivals(now);
        });
    if (!socket) {
        return tl::make_unexpected(socket.error());
    }
    client->m_socket = std::move(*socket);
    return client;
}

void SocketClient::deliverArrivals(Time now) {
    // Each arrives at its own time rather than the frame's, so that the ping is the one that was asked for.
    for (auto due = m_incoming.nextDue(); due && *due <= now; due = m_incoming.nextDue()) {
        const Datagram datagram = m_incoming.poll(*due).value();
        m_client.handleDatagram(datagram.address, datagram.bytes, *due);
    }
}

void SocketClient::update(const InputSource& inputSource) {
    const Time now = io::now();
    deliverArrivals(now);
    std::vector<Datagram> fresh;
    m_client.update(now, inputSource, fresh);
    for (Datagram& datagram : fresh) {
        m_outgoing.push(std::move(datagram), now);
    }
    passDelayed();
}

void SocketClient::passDelayed() {
    const Time now = io::now();
    deliverArrivals(now);
    while (const std::optional<Datagram> datagram = m_outgoing.poll(now)) {
        m_socket->send(datagram->address, datagram->bytes);
    }
}

void SocketClient::leave() {
    m_client.leave();
    m_outgoing.setFaults({});
    update({});
}

} // namespace mazerace::client
