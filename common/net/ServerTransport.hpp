// The server's end of the transport: one port, many peers.
//
// Each peer's events come in order: Connected, its messages, then Closed, unless close() cuts them short. There is no
// shared queue of messages that one peer could fill. They wait in their own connection, which is bounded.
#pragma once

#include "common/base/FlatMap.hpp"
#include "common/net/connection/Connection.hpp"
#include "common/net/handshake/ServerHandshake.hpp"

#include <deque>

namespace mazerace::net {

/// Never 0, and never reused.
using PeerId = std::uint64_t;

struct PeerEvent {
    enum class Kind { Connected, Message, Closed };

    Kind kind = Kind::Connected;
    PeerId peer = 0;
    Message message;                          ///< For Kind::Message.
    CloseReason reason = CloseReason::Closed; ///< For Kind::Closed.
};

class ServerTransport {
public:
    /// For this long a connection can lose its place on a full listener to one from a network with fewer newcomers.
    /// An owner that closes the peers which have not joined by then cannot be filled up by one network's idlers.
    static constexpr Duration probation = 10s;

    /// For all peers together, so that a large message to everyone takes several ticks rather than one long one.
    static constexpr std::size_t bulkDatagramsPerFlush(std::size_t peers) {
        return std::max<std::size_t>(256, peers / 4);
    }

    /// A full listener cannot say so. Allow more connections than players, and refuse the extra ones with a message.
    ServerTransport(const KeyPair& identity, Random random, std::size_t maxConnections);

    /// It never falls, since nobody is to be dropped for it.
    void raiseLimit(std::size_t maxConnections) { m_maxConnections = std::max(m_maxConnections, maxConnections); }

    void handleDatagram(const Address& from, ByteView bytes, Time now);
    std::optional<PeerEvent> pollEvent();

    /// Ignored for a peer that is gone. A message that is too large, or too much for the peer's queue, closes the peer
    /// with CloseReason::Overflow.
    void send(PeerId id, Message message);

    /// No more events come for this peer. Its reliable messages still get a few seconds to arrive.
    void close(PeerId id, Time now);

    /// Runs the timers and appends all that is to be sent. Call it every tick.
    void flush(Time now, std::vector<Datagram>& out);

    /// These two throw for a peer that is gone. A peer lasts at least until the flush after its Closed event is polled
    /// or close() is called. The address is the last one that the peer proved, so it is fit for bans and rate limits.
    const Key& identity(PeerId id) const { return m_peers.at(id).identity; }
    const Address& address(PeerId id) const { return m_peers.at(id).connection.provedAddress(); }

    /// Zeros for a peer that is gone.
    LinkStats stats(PeerId id) const;

    /// Includes those that close() is still delivering to.
    std::size_t connectionCount() const;
    std::size_t handshakeCount() const { return m_responder.handshakeCount(); }

    /// Message bytes held for all peers, in both directions.
    std::size_t queuedBytes() const;

    /// As of the last flush, no handshake was under way and no peer had anything left to send or to have confirmed.
    bool settled() const { return m_settled; }

    /// For a peer that is about to be sent to, and for a datagram that is about to be handled.
    void prefetch(PeerId id) const;
    void prefetchFor(ByteView datagram) const;

private:
    struct Peer {
        Peer(PeerId peerId, const HandshakeResult& session, Random random, Time now);

        Time quietUntil = Time::min(); ///< Before this a flush has nothing to do, and reads no more of the peer.
        PeerId id;
        ConnectionId connectionId;
        Key identity;
        IpAddress firstIp;
        Time since;
        bool onProbation = true;
        bool announced = false; ///< Its Connected event has been polled.
        bool released = false;  ///< The owner is done with it.
        bool inLine = false;    ///< It is in m_line.
        Connection connection;
    };

    Peer* peerOf(ByteView dataDatagram) const;
    void handleData(const Address& from, ByteView bytes, Time now);
    void handleCompletion(const Address& from, const Completion& completion, Time now);
    std::optional<PeerId> peerToDisplace(const Address& newcomer) const;
    void endProbation(Peer& peer);
    void noteEvents(Peer& peer);
    static std::optional<PeerEvent> nextEvent(Peer& peer);

    Random m_random;
    std::size_t m_maxConnections;
    ServerHandshake m_responder;
    FlatMap<PeerId, std::unique_ptr<Peer>> m_peers;
    FlatMap<ConnectionId, Peer*> m_peerOfConnection;
    std::size_t m_firstToFlush = 0;
    bool m_settled = true;
    std::deque<Peer*> m_line; ///< The peers that may have events.
    SlotsPerNetwork m_newcomers;
    PeerId m_nextPeerId = 1;
};

} // namespace mazerace::net
