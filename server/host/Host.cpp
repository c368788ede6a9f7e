#include "server/host/Host.hpp"

#include "common/io/System.hpp"

namespace mazerace::server {

Host::Host(const ServerConfig& config, const net::KeyPair& key, Logger logger)
    : m_server(config, key, Random(io::entropy()), io::now()), m_logger(std::move(logger)) {}

Result<std::unique_ptr<Host>> Host::listen(const Address& local, const ServerConfig& config, const net::KeyPair& key,
                                           Logger logger) {
    std::unique_ptr<Host> host(new Host(config, key, std::move(logger)));
    Result<io::UdpSocket> socket =
        io::UdpSocket::listen(host->m_loop, local, [self = host.get()](const Address& from, ByteView bytes) {
            if (const std::optional<Bytes> answer = self->m_server.handleDatagram(from, bytes, io::now())) {
                self->m_socket->send(from, *answer);
            }
        });
    if (!socket) {
        return tl::make_unexpected(socket.error());
    }
    host->m_socket = std::move(*socket);
    return host;
}

void Host::update() {
    m_server.update(io::now(), m_outgoing);
    for (const net::Datagram& datagram : m_outgoing) {
        m_socket->send(datagram.address, datagram.bytes);
    }
    m_outgoing.clear();
    for (const LogLine& line : m_server.takeLog()) {
        m_logger(line);
    }
}

void Host::run(Duration farewellTime) {
    while (!m_loop.stopped()) {
        update();
        m_loop.runUntil(m_server.nextTickAt());
    }

    const Time deadline = io::now() + farewellTime;
    m_loop.resume();
    m_server.shutDown();
    while (m_server.listener().connectionCount() > 0 && io::now() < deadline && !m_loop.stopped()) {
        update();
        m_loop.runUntil(m_server.nextTickAt());
    }
}

} // namespace mazerace::server
