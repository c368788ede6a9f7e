#include "server/core/Server.hpp"

#include <fmt/core.h>

namespace mazerace::server {
namespace {

/// Beyond the seats, so that a full server can still say so, and still hear a racer who comes back.
constexpr int spareConnections = Reception::maxBrowsers + 1024;

} // namespace

Server::Server(const ServerConfig& config, const net::KeyPair& key, Random random, Time now)
    : m_listener(key, random.split(),
                 static_cast<std::size_t>(config.maxRooms) * static_cast<std::size_t>(config.room.seats) +
                     spareConnections),
      m_directory(config, random.split(), m_outbox),
      m_reception(config, m_directory, m_outbox),
      m_info{.instance = random.next(), .name = config.name, .needsPassword = !config.password.empty()},
      m_tickOrigin(now) {}

std::optional<Bytes> Server::handleDatagram(const Address& from, ByteView bytes, Time now) {
    if (const std::optional<std::uint64_t> nonce = protocol::decodeQuery(bytes)) {
        m_info.nonce = *nonce;
        return m_queries.take(now) ? std::optional(protocol::encode(m_info)) : std::nullopt;
    }
    m_listener.handleDatagram(from, bytes, now);
    handleEvents(now);
    return std::nullopt;
}

void Server::update(Time now, std::vector<net::Datagram>& out) {
    if (const Duration late = now - nextTickAt(); late > ticksToDuration(maxCatchUpTicks)) {
        m_outbox.note(fmt::format("the server stalled for {:.1f} s", toSeconds(late)), LogLine::Level::Warning);
        m_tickOrigin = now - ticksToDuration(maxCatchUpTicks);
        m_ticks = 0;
    }
    for (; now >= nextTickAt(); ++m_ticks) {
        tick(now);
    }
    for (const Outbox::Letter& letter : m_outbox.letters) {
        m_listener.send(letter.to, letter.message.delivery, letter.message.bytes);
        if (letter.last) {
            m_listener.close(letter.to, now);
        }
    }
    m_outbox.letters.clear();
    m_listener.flush(now, out);
    handleEvents(now);
}

void Server::tick(Time now) {
    std::list<Room>& rooms = m_directory.rooms();
    for (auto room = rooms.begin(); room != rooms.end();) {
        room->tick(now);
        room = room->empty() ? rooms.erase(room) : std::next(room);
    }
    if (m_ticks % ticksPerSecond == 0) {
        m_reception.dismissLoiterers(now);
        m_info.players = m_reception.playerCount();
    }
}

void Server::handleEvents(Time now) {
    while (const std::optional<net::PeerEvent> event = m_listener.pollEvent()) {
        const PeerId peer = event->peer;
        switch (event->kind) {
        case net::PeerEvent::Kind::Connected:
            m_reception.onConnected(peer, m_listener.identity(peer), m_listener.address(peer).ip, now);
            break;
        case net::PeerEvent::Kind::Message:
            m_reception.onMessage(peer, event->message, now);
            break;
        case net::PeerEvent::Kind::Closed:
            m_reception.onClosed(peer, event->reason, now);
            break;
        }
    }
}

} // namespace mazerace::server
