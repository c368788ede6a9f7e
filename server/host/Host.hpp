// Runs the server core on a real socket and the real clock.
#pragma once

#include "common/io/UdpSocket.hpp"
#include "server/core/Server.hpp"

#include <filesystem>

namespace mazerace::server {

class Host {
public:
    using Logger = std::function<void(const LogLine&)>;

    static Result<std::unique_ptr<Host>> listen(const Address& local, const ServerConfig& config,
                                                const net::KeyPair& key, Logger logger);

    std::uint16_t port() const { return m_socket->port(); }

    /// Serves until stopped, then tells the clients and returns. A second is long enough to say goodbye again to one
    /// that missed it.
    void run(Duration farewellTime = 1s);

    /// Any thread may call this.
    void stop() { m_loop.stop(); }
    void stopOnSignals() { m_loop.stopOnSignals(); }

private:
    Host(const ServerConfig& config, const net::KeyPair& key, Logger logger);
    void update();

    Server m_server;
    Logger m_logger;
    io::EventLoop m_loop;
    std::optional<io::UdpSocket> m_socket;
    std::vector<net::Datagram> m_outgoing;
};

} // namespace mazerace::server
