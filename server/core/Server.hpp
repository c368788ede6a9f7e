// The whole server, less its socket and its clock: datagrams and the time go in, and datagrams come out.
// It owns the connections, and passes what each one says to the gate or to its room.
#pragma once

#include "server/core/Gate.hpp"
#include "server/core/RoomDirectory.hpp"

namespace mazerace::server {

class Server {
public:
    static constexpr Duration helloTime = 10s;
    static constexpr int maxCatchUpTicks = 15; ///< After a longer stall, the rest of the time is dropped.

    Server(const ServerConfig& config, const net::KeyPair& key, Random random, Time now);

    // Rooms point at the outbox.
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    void handleDatagram(const Address& from, ByteView bytes, Time now);

    /// Runs the ticks that are due, and appends what is to be sent.
    void update(Time now, std::vector<net::Datagram>& out);
    Time nextTickAt() const { return m_tickOrigin + ticksToDuration(m_ticks + 1); }

    /// Tells every client why. Keep calling update() for a moment, so that they hear it.
    void shutDown(Time now);

    std::vector<LogLine> takeLog() { return std::exchange(m_outbox.log, {}); }
    const RoomDirectory& directory() const { return m_directory; }
    const net::Listener& listener() const { return m_listener; }

private:
    struct Guest {
        Time connectedAt;
        Room* room = nullptr; ///< Null until its Hello is accepted.
        Arrival arrival;
        std::vector<protocol::KnownMode> modes;
        RateLimit requests{40, 100ms};
        RateLimit chat{5, 1s};
        RateLimit lookups{5, 1s};
    };

    void handleEvents(Time now);
    void handleMessage(Guest& guest, const net::Message& message, Time now);
    void handle(Guest& guest, const protocol::Hello& hello, Time now);
    static void handle(Guest& guest, const protocol::SetReady& request, Time now);
    void handle(Guest& guest, const protocol::Say& say, Time now);
    void handle(Guest& guest, const protocol::ListRooms& request, Time now);
    void handle(Guest& guest, const protocol::JoinRoom& request, Time now);
    static void handle(Guest& /*guest*/, const protocol::Unknown& /*request*/, Time /*now*/) {}

    void tick(Time now);
    void refuse(PeerId peer, const protocol::Refusal& refusal, Time now);
    void post();

    std::string m_name;
    Outbox m_outbox;
    net::Listener m_listener;
    Gate m_gate;
    RoomDirectory m_directory;
    std::map<PeerId, Guest> m_guests;
    Time m_tickOrigin;
    std::int64_t m_ticks = 0;
    RateLimit m_refusalNotes{20, 1s};
    bool m_shuttingDown = false;
};

} // namespace mazerace::server
