// The whole server, less its socket and its clock: datagrams and the time go in, and datagrams come out.
// It joins the transport to the reception and the rooms, and keeps the beat.
#pragma once

#include "common/protocol/Query.hpp"
#include "server/core/Reception.hpp"

namespace mazerace::server {

class Server {
public:
    static constexpr int maxCatchUpTicks = 15; ///< After a longer stall, the rest of the time is dropped.

    Server(const ServerConfig& config, const net::KeyPair& key, Random random, Time now);

    // The parts point at each other.
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    /// Returns the answer to a query, which is to be sent back at once, since the asker is timing it.
    std::optional<Bytes> handleDatagram(const Address& from, ByteView bytes, Time now);

    /// Runs the ticks that are due, and appends what is to be sent.
    void update(Time now, std::vector<net::Datagram>& out);
    Time nextTickAt() const { return m_tickOrigin + ticksToDuration(m_ticks + 1); }

    /// Tells every client why. Keep calling update() for a moment, so that they hear it.
    void shutDown() { m_reception.shutDown(); }

    std::vector<LogLine> takeLog() { return std::exchange(m_outbox.log, {}); }
    const RoomDirectory& directory() const { return m_directory; }
    const net::Listener& listener() const { return m_listener; }

private:
    void handleEvents(Time now);
    void tick(Time now);

    Outbox m_outbox;
    net::Listener m_listener;
    RoomDirectory m_directory;
    Reception m_reception;
    protocol::ServerInfo m_info;
    RateLimit m_queries{200, 2ms};
    Time m_tickOrigin;
    std::int64_t m_ticks = 0;
};

} // namespace mazerace::server
