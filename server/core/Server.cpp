#include "server/core/Server.hpp"

#include <fmt/core.h>

namespace mazerace::server {
namespace {

/// Beyond the seats, so that a full server can still say so, and still hear a racer who comes back.
constexpr int spareConnections = ConnectionHandler::maxBrowsers + RoomDirectory::maxSpectators + 1024;

constexpr Duration quietBeforeResting = 2s;

constexpr std::size_t inviteSecretBytes = 10;

/// It lasts as long as the password and the key, and tells nothing of either.
std::string inviteSecretOf(const std::string& password, const net::KeyPair& key) {
    const Digest digest = Hasher("mazerace invite secret").add(key.secret).add(password).digest();
    return password.empty() ? "" : toHex(ByteView(digest).first(inviteSecretBytes));
}

/// For a hosted game, so that an old link opens nothing.
std::string freshInviteSecret(Random& random) {
    Digest digest{};
    random.fill(digest);
    return toHex(ByteView(digest).first(inviteSecretBytes));
}

int capacityOf(const ServerConfig& config) {
    int seats = config.maxRooms * config.room.seats;
    for (const OwnRoom& room : config.ownRooms) {
        seats += room.settings.seats;
    }
    return seats;
}

std::size_t connectionLimitOf(const ServerConfig& config) {
    return static_cast<std::size_t>(capacityOf(config)) + spareConnections;
}

} // namespace

Server::Server(ServerConfig config, const net::KeyPair& key, Random random, Time now)
    : m_config(std::move(config)),
      m_key(key),
      m_listener(key, random.split(), connectionLimitOf(m_config)),
      m_directory(m_config, random.split(), m_outbox),
      m_cups(m_config, m_directory, m_outbox),
      m_connections(m_config, m_directory, m_cups, m_outbox),
      m_now(now),
      m_tickOrigin(now),
      m_busyAt(now) {
    m_connections.reconfigure(m_config.inviteOnly() ? freshInviteSecret(random)
                                                    : inviteSecretOf(m_config.password, key));
    m_info.instance = random.next();
}

void Server::reconfigure(ServerConfig config) {
    const ServerConfig old = std::exchange(m_config, std::move(config));
    m_listener.raiseLimit(connectionLimitOf(m_config));
    m_directory.reconfigure();
    m_connections.reconfigure(inviteSecretOf(m_config.password, m_key));
    if (m_config.casterToken != old.casterToken) {
        m_connections.revokeCasters();
    }
    for (const std::string& identity : m_config.bannedFingerprints) {
        static_cast<void>(m_cups.withdraw(identity));
    }
    if (!m_config.motd.empty() && m_config.motd != old.motd) {
        m_connections.announce(protocol::ChatLine{.text = m_config.motd, .motd = true});
    }
}

Result<std::string> Server::startMatch(const std::string& name) {
    std::vector<Room*> waiting;
    for (Room& room : m_directory.rooms()) {
        if (room.idle() && !room.peers().empty() && !room.isDaily()) {
            waiting.push_back(&room);
        }
    }
    if (name.empty() && waiting.size() != 1) {
        return failure(fmt::format("{} rooms are waiting to start, so name one", waiting.size()));
    }
    const auto labelled = std::ranges::find(waiting, name, &Room::label);
    Room* room = name.empty() ? waiting.front() : m_directory.find(name);
    room = labelled != waiting.end() ? *labelled : room;
    if (room == nullptr) {
        return failure(fmt::format("there is no room called \"{}\"", name));
    }
    if (room->isHeat()) {
        return m_cups.startRound().map([&] { return room->label(); });
    }
    if (m_draining) {
        return failure("the server is draining, so no match can start");
    }
    if (std::ranges::count(waiting, room) == 0) {
        return failure(room->peers().empty() ? "no racer is in that room" : "that room's match has already started");
    }
    m_directory.startTogether({&room, 1});
    return room->label();
}

bool Server::hasUnstoredMatchOf(const std::string& identity) const {
    return std::ranges::any_of(m_directory.rooms(),
                               [&](const Room& room) { return room.hasUnstoredMatchOf(identity); });
}

std::optional<Bytes> Server::handleDatagram(const Address& from, ByteView bytes, Time now, Duration waited) {
    if (const std::optional<std::uint64_t> nonce = protocol::decodeQuery(bytes)) {
        m_info.nonce = *nonce;
        m_info.name = m_config.name;
        m_info.needsPassword = !m_config.password.empty();
        m_info.hosted = m_config.hosted.has_value();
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
        m_cups.update();
        m_connections.followCup(now);
        sweepRooms(now);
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
        if (m_browsers.keep(outgoingMessage)) {
            continue;
        }
        m_listener.send(outgoingMessage.to, std::move(outgoingMessage.message));
        if (outgoingMessage.last) {
            m_listener.close(outgoingMessage.to, now);
        }
    }
    m_outbox.outgoing.clear();
    m_listener.flush(now, out);
    handleEvents(now);

    if (!m_directory.deserted() || m_listener.handshakeCount() + m_listener.connectionCount() > 0) {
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
    sweepRooms(now);
    if (std::ranges::any_of(m_directory.rooms(), &Room::match)) {
        m_matchRanAt = now;
    }
    if (m_ticks % (ticksPerSecond / 4) == 0) {
        m_cups.update();
        m_connections.followCup(now);
    }
    if (m_ticks % ticksPerSecond == 0) {
        m_connections.sweepClients(now);
        m_info.players = m_connections.playerCount();
    }
}

void Server::sweepRooms(Time now) {
    m_directory.sweep([&](const Room& room) {
        m_connections.evacuate(room, now);
        m_cups.loseRoom(room);
    });
}

int Server::enforce(community::Sanctions sanctions) {
    for (const community::Ban& ban : sanctions.bans) {
        if (const auto* identity = std::get_if<std::string>(&ban.target);
            identity != nullptr && ban.holdsAt(m_config.room.unixTime())) {
            static_cast<void>(m_cups.withdraw(*identity)); // After the draw, they are a no-show.
        }
    }
    return m_connections.enforce(std::move(sanctions), m_now);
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
    return m_draining && (m_directory.deserted() || m_now > m_matchRanAt + podiumTime || drainIsOverdue());
}

void Server::shutDown() {
    for (Room& room : m_directory.rooms()) {
        m_directory.visit(room,
                          [&] { room.interrupt(room.empty() ? replay::Ending::Abandoned : replay::Ending::Stopped); });
    }
    m_cups.suspend();
    m_connections.shutDown();
}

ServerStatus Server::status() const {
    ServerStatus status{.name = m_config.name,
                        .motd = m_config.motd,
                        .needsPassword = !m_config.password.empty(),
                        .hasAllowList = !m_config.allowed.empty(),
                        .draining = m_draining,
                        .browsersMayWatch = whyBrowsersMayNotWatch(m_config).empty(),
                        .players = m_connections.playerCount(),
                        .spectators = m_directory.spectatorCount(),
                        .connections = static_cast<int>(m_listener.connectionCount()),
                        .capacity = capacityOf(m_config),
                        .freeRooms = m_draining ? 0 : m_directory.freeRooms(),
                        .counts = m_directory.counts(),
                        .publicUrl = m_config.publicUrl,
                        .downloadUrl = m_config.downloadUrl};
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
