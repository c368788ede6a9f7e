#include "server/core/Server.hpp"

#include <fmt/core.h>

namespace mazerace::server {
namespace {

/// Beyond the seats, so that a full server can still say so, and still hear a racer who comes back.
constexpr int spareConnections = ConnectionHandler::maxBrowsers + RoomDirectory::maxSpectators + 1024;

constexpr Duration quietBeforeResting = 2s;

/// A password's lasts as long as the password and the key, and tells nothing of either. A hosted game's is new each
/// time, so that an old link opens nothing.
std::string inviteSecretOf(const ServerConfig& config, const net::KeyPair& key, Random& random) {
    constexpr std::size_t secretBytes = 10;
    Digest digest = Hasher("mazerace invite secret").add(key.secret).add(config.password).digest();
    if (config.inviteOnly()) {
        random.fill(digest);
    } else if (config.password.empty()) {
        return {};
    }
    return toHex(ByteView(digest).first(secretBytes));
}

} // namespace

Server::Server(const ServerConfig& config, const net::KeyPair& key, Random random, Time now)
    : m_listener(key, random.split(),
                 static_cast<std::size_t>(config.maxRooms) * static_cast<std::size_t>(config.room.seats) +
                     spareConnections),
      m_directory(config, random.split(), m_outbox),
      m_connections(config, inviteSecretOf(config, key, random), m_directory, m_outbox),
      m_info{.instance = random.next(),
             .name = config.name,
             .needsPassword = !config.password.empty(),
             .hosted = config.hosted.has_value()},
      m_capacity(config.maxRooms * config.room.seats),
      m_speed(config.room.speed),
      m_now(now),
      m_tickOrigin(now),
      m_busyAt(now) {}

std::optional<Bytes> Server::handleDatagram(const Address& from, ByteView bytes, Time now, Duration waited) {
    if (const std::optional<std::uint64_t> nonce = protocol::decodeQuery(bytes)) {
        m_info.nonce = *nonce;
        m_info.waited = waited;
        return m_connections.showsItselfTo(from.ip) && m_queries.take(now) ? std::optional(protocol::encode(m_info))
                                                                           : std::nullopt;
    }
    m_busyAt = now;
    if (std::exchange(m_resting, false)) {
        m_tickOrigin = now;
    }
    m_listener.handleDatagram(from, bytes, now - waited);
    handleEvents(now);
    return std::nullopt;
}

void Server::update(Time now, std::vector<Datagram>& out) {
    m_now = now;
    if (m_resting) {
        m_tickOrigin = now;
        m_outbox.outgoing.clear();
        return;
    }
    if (const Duration late = now - nextTickAt(); late > timeOf(maxCatchUpTicks)) {
        if (late > ticksToDuration(maxCatchUpTicks)) {
            m_outbox.note(LogLine::warning("stalled", fmt::format("the server stalled for {:.1f} s", toSeconds(late)),
                                           {{"milliseconds", late / 1ms}}));
        }
        m_tickOrigin = now - timeOf(maxCatchUpTicks);
        m_ticks = 0;
    }
    for (; now >= nextTickAt(); ++m_ticks) {
        tick(now);
    }
    constexpr std::size_t lettersAhead = 3;
    for (std::size_t index = 0; index < m_outbox.outgoing.size(); ++index) {
        m_listener.prefetch(m_outbox.outgoing[std::min(index + lettersAhead, m_outbox.outgoing.size() - 1)].to);
        Outbox::OutgoingMessage& outgoingMessage = m_outbox.outgoing[index];
        m_listener.send(outgoingMessage.to, std::move(outgoingMessage.message));
        if (outgoingMessage.last) {
            m_listener.close(outgoingMessage.to, now);
        }
    }
    m_outbox.outgoing.clear();
    m_listener.flush(now, out);
    handleEvents(now);

    if (!m_directory.rooms().empty() || m_listener.handshakeCount() + m_listener.connectionCount() > 0) {
        m_busyAt = now;
    } else if (now - m_busyAt > quietBeforeResting) {
        m_resting = true;
        m_tickOrigin = now;
        m_ticks = 0;
    }
}

Time Server::nextBusyTickAt() const {
    const bool waitsForTurn = !m_resting && m_listener.settled() && m_outbox.outgoing.empty();
    return waitsForTurn ? m_tickOrigin + timeOf(m_ticks + m_directory.ticksToNextTurn()) : nextTickAt();
}

void Server::tick(Time now) {
    m_directory.tick(now, m_threads);
    for (const Room& room : m_directory.rooms()) {
        if (room.failure() || room.evicted()) {
            m_connections.evacuate(room, now);
        } else if (room.match() != nullptr) {
            m_matchRanAt = now;
        }
    }
    m_directory.sweep();
    if (m_ticks % ticksPerSecond == 0) {
        m_connections.disconnectIdleClients(now);
        m_info.players = m_connections.playerCount();
    }
}

void Server::drain(std::optional<Duration> patience) {
    m_drainDeadline = patience ? m_now + *patience : Time::max();
    if (!std::exchange(m_draining, true)) {
        m_directory.allowStarts(false);
        m_connections.admitNewcomers(false);
        say("This server will close once the running matches have ended.");
        m_outbox.note(LogLine::info("drain_began", "draining: no new matches will start"));
    }
}

bool Server::cancelDrain() {
    if (!std::exchange(m_draining, false)) {
        return false;
    }
    m_directory.allowStarts(true);
    m_connections.admitNewcomers(true);
    say("This server will stay open after all.");
    m_outbox.note(LogLine::info("drain_cancelled", "the drain was cancelled"));
    return true;
}

bool Server::drained() const {
    return m_draining && (m_directory.rooms().empty() || m_now > m_matchRanAt + podiumTime || m_now >= m_drainDeadline);
}

void Server::shutDown() {
    for (Room& room : m_directory.rooms()) {
        m_directory.visit(room,
                          [&] { room.interrupt(room.empty() ? replay::Ending::Abandoned : replay::Ending::Stopped); });
    }
    m_connections.shutDown();
}

ServerStatus Server::status() const {
    ServerStatus status{.name = m_info.name,
                        .needsPassword = m_info.needsPassword,
                        .draining = m_draining,
                        .players = m_connections.playerCount(),
                        .spectators = m_directory.spectatorCount(),
                        .connections = static_cast<int>(m_listener.connectionCount()),
                        .capacity = m_capacity,
                        .counts = m_directory.counts()};
    status.counts.refusals = m_connections.refusalCount();
    for (const Room& room : m_directory.rooms()) {
        if (!room.failure()) {
            status.rooms.push_back(room.status());
        }
    }
    return status;
}

std::vector<PlayerStatus> Server::players() const {
    std::vector<PlayerStatus> players;
    for (auto& [peer, player] : m_connections.players()) {
        player.address = m_listener.address(peer);
        player.roundTrip = m_listener.stats(peer).roundTrip;
        players.push_back(std::move(player));
    }
    return players;
}

void Server::handleEvents(Time now) {
    while (const std::optional<net::PeerEvent> event = m_listener.pollEvent()) {
        const PeerId peer = event->peer;
        switch (event->kind) {
        case net::PeerEvent::Kind::Connected:
            m_connections.onConnected(peer, m_listener.identity(peer), m_listener.address(peer).ip, now);
            break;
        case net::PeerEvent::Kind::Message:
            m_connections.onMessage(peer, event->message, now);
            break;
        case net::PeerEvent::Kind::Closed:
            m_connections.onClosed(peer, event->reason, now);
            break;
        }
    }
}

} // namespace mazerace::server
