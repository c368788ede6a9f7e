// One end of an established connection, the same for client and server.
//
// The parts do the work: cipher, meter, path, and the two halves of the reliable channel. This class passes each
// packet between them, decides when a datagram is worth sending, and knows how the connection ends. A datagram that
// is forged, altered or replayed changes nothing at all.
#pragma once

#include "common/base/RateLimit.hpp"
#include "common/net/connection/AddressMigration.hpp"
#include "common/net/connection/MessageInbox.hpp"
#include "common/net/connection/PacketCipher.hpp"
#include "common/net/connection/ReliableReceiver.hpp"
#include "common/net/connection/ReliableSender.hpp"

namespace mazerace::net {

class Connection {
public:
    static constexpr std::size_t maxDatagramsPerFlush = 8;

    /// How long closeWhenDelivered() waits.
    static constexpr Duration drainTimeout = 5s;

    /// How long a peer that still talks may leave a fragment unacknowledged.
    static constexpr Duration stallTimeout = 20s;

    Connection(const HandshakeResult& session, Random random, Time now);

    void handleDatagram(const Address& from, ByteView datagram, Time now);
    std::optional<Message> pollMessage() { return m_inbox.poll(); }
    bool hasMessages() const { return !m_inbox.empty(); }

    /// Ignored unless open. A message that is too large, or too much for the queue, closes with CloseReason::Overflow.
    void send(Message message);

    /// The next flush is the last. Its close frames take along as many unconfirmed fragments as fit.
    void close();

    /// Takes no more messages either way, and closes once the reliable ones are confirmed or drainTimeout is up.
    void closeWhenDelivered(Time now);

    /// Gives up what is queued. The next flush is the last, and tells the peer the reason.
    void abort(CloseReason reason);

    /// A bulk datagram is one that is sent only for the sake of reliable fragments. Returns how many of those it sent.
    std::size_t flush(Time now, std::vector<Datagram>& out, std::size_t mostBulk = maxDatagramsPerFlush);

    /// Unless it is given something before then, flush() will do nothing until this time.
    Time quietUntil() const;

    bool isOpen() const { return m_state == State::Open; }

    /// Closed, with nothing left to send.
    bool isFinished() const { return m_state == State::Finished; }
    CloseReason closeReason() const { return m_closeReason; }

    /// Whether any datagram has shown that the peer has the keys too.
    bool isConfirmed() const { return m_cipher.received().newest() > 0; }

    const Address& provedAddress() const { return m_path.proved(); }
    const LinkStats& stats() const { return m_meter.stats(); }
    std::size_t queuedBytes() const;

private:
    enum class State { Open, Draining, SayingGoodbye, Finished };

    bool isLive() const { return m_state == State::Open || m_state == State::Draining; }
    bool handlePacket(const Packet& packet, Counter counter, Time now);
    void deliver(Delivery delivery, Bytes bytes);
    void end(State state, CloseReason reason);
    void checkDeadlines(Time now);

    Time datagramOwedAt() const;
    bool sendNext(Time now, std::vector<Datagram>& out);
    void sendGoodbye(Time now, std::vector<Datagram>& out);
    std::optional<std::size_t> roomAfter(const Packet& packet) const;
    ReliableSender::Pace resendPace() const;
    void transmit(const Packet& packet, Time now, std::vector<Datagram>& out);

    State m_state = State::Open;
    CloseReason m_closeReason = CloseReason::Closed;
    Time m_drainDeadline{};
    Time m_lastSent;
    bool m_ackOwed = true; ///< From the start: our first datagram tells the peer that the handshake is done.
    std::optional<PathToken> m_echoOwed;
    Counter m_newestUnreliable = 0;
    std::vector<Bytes> m_unreliableQueue;
    std::size_t m_maxReliableBytes;
    RateLimit m_arrivals;

    ReliableSender m_sender;
    ReliableReceiver m_receiver;
    MessageInbox m_inbox;
    PacketCipher m_cipher;
    AddressMigration m_path;
    LinkMeter m_meter;
};

} // namespace mazerace::net
