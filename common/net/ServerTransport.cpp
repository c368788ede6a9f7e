#include "common/net/ServerTransport.hpp"

#include "common/base/Prefetch.hpp"

namespace mazerace::net {
namespace {

/// A displaced peer stays in the table until its Closed event is polled. This bounds how many may.
constexpr std::size_t maxDisplacedPeers = 64;

} // namespace

ServerTransport::Peer::Peer(PeerId peerId, const HandshakeResult& session, Random random, Time now)
    : id(peerId),
      connectionId(session.id),
      identity(session.peerKey),
      firstIp(session.peerAddress.ip),
      since(now),
      connection(session, random, now) {}

// The responder gets the original stream, which it overwrites as it goes. Nothing here can make its keys again.
ServerTransport::ServerTransport(const KeyPair& identity, Random random, std::size_t maxConnections)
    : m_random(random.split()), m_maxConnections(maxConnections), m_responder(identity, random) {}

void ServerTransport::handleDatagram(const Address& from, ByteView bytes, Time now) {
    if (isDataDatagram(bytes)) {
        handleData(from, bytes, now);
        return;
    }
    const HandshakeDatagram datagram = decodeHandshake(bytes);
    if (const auto* initiation = std::get_if<Initiation>(&datagram)) {
        m_responder.handleInitiation(from, *initiation, now);
    } else if (const auto* completion = std::get_if<Completion>(&datagram)) {
        handleCompletion(from, *completion, now);
    }
}

ServerTransport::Peer* ServerTransport::peerOf(ByteView dataDatagram) const {
    const std::optional<ConnectionId> connectionId = peekConnectionId(dataDatagram);
    return connectionId ? m_peerOfConnection.find(*connectionId) : nullptr;
}

void ServerTransport::handleData(const Address& from, ByteView bytes, Time now) {
    if (Peer* peer = peerOf(bytes)) {
        peer->connection.handleDatagram(from, bytes, now);
        noteEvents(*peer);
    }
}

void ServerTransport::handleCompletion(const Address& from, const Completion& completion, Time now) {
    // A repeat, or once in millions a new handshake that drew an id in use. That client will start again.
    if (m_peerOfConnection.find(completion.id) != nullptr) {
        return;
    }
    const bool full = m_peers.size() >= m_maxConnections;
    const std::optional<PeerId> displaced = full ? peerToDisplace(from) : std::nullopt;
    if (full && !displaced) {
        return;
    }
    const std::optional<HandshakeResult> session = m_responder.handleCompletion(from, completion, now);
    if (!session) {
        return;
    }
    if (displaced) {
        Peer& loser = m_peers.at(*displaced);
        loser.connection.abort(CloseReason::Overflow);
        endProbation(loser);
        noteEvents(loser);
    }
    const PeerId id = m_nextPeerId++;
    Peer& peer = m_peers.add(id, std::make_unique<Peer>(id, *session, m_random.split(), now));
    m_peerOfConnection.add(session->id, &peer);
    m_newcomers.add(peer.firstIp, {peer.since, id});
    noteEvents(peer);
}

std::optional<PeerId> ServerTransport::peerToDisplace(const Address& newcomer) const {
    const std::optional<SlotsPerNetwork::Holding> largest = m_newcomers.largest();
    // Only if the loser's network would still hold as many as the winner's, or two could take turns for ever.
    if (!largest || largest->count < m_newcomers.countFor(newcomer.ip) + 2 ||
        m_peers.size() - m_maxConnections >= maxDisplacedPeers) {
        return std::nullopt;
    }
    return largest->oldest.id;
}

void ServerTransport::endProbation(Peer& peer) {
    if (std::exchange(peer.onProbation, false)) {
        m_newcomers.remove(peer.firstIp, {peer.since, peer.id});
    }
}

void ServerTransport::noteEvents(Peer& peer) {
    peer.quietUntil = std::min(peer.connection.quietUntil(), peer.onProbation ? peer.since + probation : Time::max());
    if (!peer.inLine && !peer.released &&
        (!peer.announced || peer.connection.hasMessages() || !peer.connection.isOpen())) {
        peer.inLine = true;
        m_line.push_back(&peer);
    }
}

std::optional<PeerEvent> ServerTransport::pollEvent() {
    for (; !m_line.empty(); m_line.pop_front()) {
        if (std::optional<PeerEvent> event = nextEvent(*m_line.front())) {
            return event;
        }
        m_line.front()->inLine = false;
    }
    return std::nullopt;
}

std::optional<PeerEvent> ServerTransport::nextEvent(Peer& peer) {
    if (peer.released) {
        return std::nullopt;
    }
    if (!std::exchange(peer.announced, true)) {
        return PeerEvent{.kind = PeerEvent::Kind::Connected, .peer = peer.id};
    }
    if (std::optional<Message> message = peer.connection.pollMessage()) {
        return PeerEvent{.kind = PeerEvent::Kind::Message, .peer = peer.id, .message = std::move(*message)};
    }
    if (!peer.connection.isOpen()) {
        peer.released = true;
        return PeerEvent{.kind = PeerEvent::Kind::Closed, .peer = peer.id, .reason = peer.connection.closeReason()};
    }
    return std::nullopt;
}

void ServerTransport::send(PeerId id, Message message) {
    if (Peer* peer = m_peers.find(id)) {
        peer->connection.send(std::move(message));
        noteEvents(*peer);
    }
}

void ServerTransport::close(PeerId id, Time now) {
    if (Peer* peer = m_peers.find(id)) {
        peer->released = true;
        peer->connection.closeWhenDelivered(now);
        noteEvents(*peer);
    }
}

void ServerTransport::flush(Time now, std::vector<Datagram>& out) {
    const std::size_t before = out.size();
    m_responder.flush(now, out);
    m_settled = out.size() == before && handshakeCount() == 0;
    std::size_t bulkLeft = bulkDatagramsPerFlush(m_peers.size());
    std::vector<const Peer*> gone;
    const std::size_t first = m_firstToFlush;
    for (std::size_t turn = first; turn < first + m_peers.size(); ++turn) {
        Peer& peer = *m_peers.begin()[static_cast<std::ptrdiff_t>(turn % m_peers.size())].second;
        if (now < peer.quietUntil) {
            continue;
        }
        if (bulkLeft > 0) {
            m_firstToFlush = (turn + 1) % m_peers.size(); // Whoever goes short now is first next time.
        }
        bulkLeft -= peer.connection.flush(now, out, bulkLeft);
        noteEvents(peer);
        m_settled = m_settled && now < peer.connection.quietUntil();
        if (peer.connection.isFinished() || now - peer.since >= probation) {
            endProbation(peer);
        }
        if (peer.connection.isFinished() && peer.released) {
            gone.push_back(&peer);
        }
    }
    std::ranges::sort(gone, std::greater<>(), &Peer::id); // The newest are the cheapest to remove.
    for (const Peer* peer : gone) {
        std::erase(m_line, peer);
        m_peerOfConnection.take(peer->connectionId);
        m_peers.take(peer->id);
    }
}

LinkStats ServerTransport::stats(PeerId id) const {
    const Peer* peer = m_peers.find(id);
    return peer != nullptr ? peer->connection.stats() : LinkStats{};
}

std::size_t ServerTransport::connectionCount() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(m_peers, [](const auto& entry) { return !entry.second->connection.isFinished(); }));
}

std::size_t ServerTransport::queuedBytes() const {
    std::size_t total = 0;
    for (const auto& [id, peer] : m_peers) {
        total += peer->connection.queuedBytes();
    }
    return total;
}

void ServerTransport::prefetchFor(ByteView datagram) const {
    if (const Peer* peer = peerOf(datagram)) {
        prefetchObject(*peer);
    }
}

void ServerTransport::prefetch(PeerId id) const {
    if (const Peer* peer = m_peers.find(id)) {
        prefetchObject(*peer);
    }
}

} // namespace mazerace::net
