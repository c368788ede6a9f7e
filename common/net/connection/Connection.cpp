#include "common/net/connection/Connection.hpp"

namespace mazerace::net {
namespace {

constexpr Duration keepAliveInterval = 500ms;

/// Stands in for the keep-alive while we wait for the peer's first datagram, or for its echo from a new address.
constexpr Duration probeInterval = 150ms;

constexpr Duration longestResendPause = 1s;

/// Nobody acknowledges a close frame. If every copy is lost, the peer times out.
constexpr int goodbyeCopies = 5;

/// Enough for all that piles up in a socket during a stall that is just short of a time-out.
constexpr int arrivalBurst = 1024;

/// What each role may send, and so what the other must be ready for.
struct Allowance {
    std::size_t reliableMessageBytes;
    std::size_t unpolledBytes;
    Duration datagramInterval;
};
constexpr Allowance clientAllowance{maxClientReliableBytes, 128 * 1024, 4ms};
constexpr Allowance serverAllowance{maxReliableBytes, 1024 * 1024, 1ms};

const Allowance& ours(const HandshakeResult& session) {
    return session.role == Role::Client ? clientAllowance : serverAllowance;
}

const Allowance& theirs(const HandshakeResult& session) {
    return session.role == Role::Client ? serverAllowance : clientAllowance;
}

} // namespace

Connection::Connection(const HandshakeResult& session, Random random, Time now)
    : m_lastSent(now),
      m_maxReliableBytes(ours(session).reliableMessageBytes),
      m_arrivals(arrivalBurst, theirs(session).datagramInterval),
      m_receiver(theirs(session).reliableMessageBytes),
      m_inbox(theirs(session).unpolledBytes),
      m_cipher(session),
      m_path(session.peerAddress, random),
      m_meter(now) {}

void Connection::handleDatagram(const Address& from, ByteView datagram, Time now) {
    if (!isLive() || m_inbox.full()) {
        return;
    }
    m_inbox.prefetch();
    m_meter.prefetch();
    // The rate limit comes second, or forgeries could spend it.
    const std::optional<PacketCipher::Opened> opened = m_cipher.open(datagram);
    if (!opened || !m_arrivals.take(now)) {
        return;
    }
    m_cipher.accept(opened->counter);
    m_meter.onReceived(opened->counter, m_cipher.received(), datagram.size(), now);
    m_path.onReceived(from, datagram.size(), opened->counter == m_cipher.received().newest());

    const std::optional<Packet> packet = decodePacket(opened->plaintext);
    if (!packet || !handlePacket(*packet, opened->counter, now)) {
        abort(CloseReason::Violation);
    } else if (packet->close) {
        end(State::Finished, *packet->close);
    }
}

/// False if the packet breaks the rules.
bool Connection::handlePacket(const Packet& packet, Counter counter, Time now) {
    const std::optional<ExpandedAck> receipt = m_meter.onAck(packet.ack, now);
    if (!receipt || (packet.unreliable && packet.unreliable->size() > maxUnreliableBytes)) {
        return false;
    }
    m_sender.acknowledge(*receipt);

    if (packet.challenge) {
        m_echoOwed = packet.challenge;
    }
    if (packet.echo) {
        m_path.onEcho(*packet.echo);
    }

    std::vector<Bytes> completed;
    for (const Fragment& fragment : packet.fragments) {
        if (!m_receiver.accept(fragment, completed)) {
            return false;
        }
        m_ackOwed = true;
    }
    for (Bytes& message : completed) {
        deliver(Delivery::Reliable, std::move(message));
    }

    if (packet.unreliable && counter > m_newestUnreliable) {
        m_newestUnreliable = counter;
        deliver(Delivery::Unreliable, Bytes(packet.unreliable->begin(), packet.unreliable->end()));
    }
    return true;
}

void Connection::deliver(Delivery delivery, Bytes bytes) {
    if (isOpen()) {
        m_inbox.push({delivery, std::move(bytes)});
    }
}

void Connection::send(Message message) {
    if (!isOpen()) {
        return;
    }
    if (message.delivery == Delivery::Reliable) {
        if (message.bytes.size() > m_maxReliableBytes || !m_sender.push(message.bytes)) {
            abort(CloseReason::Overflow);
        }
    } else if (message.bytes.size() > maxUnreliableBytes) {
        abort(CloseReason::Overflow);
    } else {
        if (m_unreliableQueue.size() == maxDatagramsPerFlush) {
            m_unreliableQueue.erase(m_unreliableQueue.begin());
        }
        m_unreliableQueue.push_back(std::move(message.bytes));
    }
}

void Connection::close() {
    if (isLive()) {
        m_state = State::SayingGoodbye;
    }
}

void Connection::closeWhenDelivered(Time now) {
    m_inbox.clear();
    if (isOpen()) {
        m_state = State::Draining;
        m_drainDeadline = now + drainTimeout;
    }
}

void Connection::abort(CloseReason reason) {
    if (isLive()) {
        end(State::SayingGoodbye, reason);
    }
}

void Connection::end(State state, CloseReason reason) {
    m_state = state;
    m_closeReason = reason;
    m_sender = {};
    m_unreliableQueue.clear();
}

void Connection::checkDeadlines(Time now) {
    if (now - stats().lastHeard >= silenceTimeout) {
        end(State::Finished, CloseReason::TimedOut);
    } else if (m_sender.stalledFor(now) >= stallTimeout) {
        abort(CloseReason::Overflow);
    } else if (m_state == State::Draining && (m_sender.empty() || now >= m_drainDeadline)) {
        close();
    }
}

std::size_t Connection::flush(Time now, std::vector<Datagram>& out, std::size_t mostBulk) {
    if (isLive()) {
        checkDeadlines(now);
    }
    if (m_state == State::SayingGoodbye) {
        sendGoodbye(now, out);
        end(State::Finished, m_closeReason);
    }
    std::size_t bulkSent = 0;
    for (std::size_t sent = 0; isLive() && sent < maxDatagramsPerFlush; ++sent) {
        const bool bulk = m_unreliableQueue.empty() && now < datagramOwedAt();
        if ((bulk && (bulkSent == mostBulk || m_sender.empty())) || !sendNext(now, out)) {
            break;
        }
        bulkSent += bulk ? 1 : 0;
    }
    // Only an unproved path leaves any. The newest may get its turn; the rest would be stale by then.
    if (m_unreliableQueue.size() > 1) {
        m_unreliableQueue.erase(m_unreliableQueue.begin(), m_unreliableQueue.end() - 1);
    }
    return bulkSent;
}

/// When a datagram must go even with no message in it. An unreliable message never asks for one in return.
Time Connection::datagramOwedAt() const {
    if (m_ackOwed || m_echoOwed || m_path.challengeUnsent()) {
        return Time::min();
    }
    return m_lastSent + (!isConfirmed() || m_path.challenge() ? probeInterval : keepAliveInterval);
}

Time Connection::quietUntil() const {
    const bool idle = isOpen() && m_unreliableQueue.empty() && m_sender.empty();
    return idle ? std::min(datagramOwedAt(), stats().lastHeard + silenceTimeout) : Time::min();
}

bool Connection::sendNext(Time now, std::vector<Datagram>& out) {
    const bool owed = now >= datagramOwedAt();
    Packet packet{
        .ack = m_meter.makeAck(m_cipher.received(), now), .challenge = m_path.challenge(), .echo = m_echoOwed};
    if (!m_unreliableQueue.empty()) {
        packet.unreliable = m_unreliableQueue.front();
        if (!roomAfter(packet)) {
            packet.unreliable.reset();
        }
    }
    const std::optional<std::size_t> roomBytes = roomAfter(packet);
    if (!roomBytes) {
        return false;
    }
    packet.fragments = m_sender.takeDue(*roomBytes, m_cipher.nextCounter(), resendPace(), now);
    if (!owed && !packet.unreliable && packet.fragments.empty()) {
        return false;
    }
    transmit(packet, now, out);
    if (packet.unreliable) {
        giveBack(std::move(m_unreliableQueue.front()));
        m_unreliableQueue.erase(m_unreliableQueue.begin());
    }
    return true;
}

void Connection::sendGoodbye(Time now, std::vector<Datagram>& out) {
    Packet packet{.ack = m_meter.makeAck(m_cipher.received(), now), .close = m_closeReason};
    packet.fragments = m_sender.takeDue(roomAfter(packet).value_or(0), m_cipher.nextCounter(), {}, now);
    for (int copy = 0; copy < goodbyeCopies && roomAfter(packet); ++copy) {
        transmit(packet, now, out);
    }
}

/// How many more bytes this packet may take. Empty if it is already too large for the path.
std::optional<std::size_t> Connection::roomAfter(const Packet& packet) const {
    const std::size_t usedBytes = m_cipher.overheadBytes() + encodedBytes(packet);
    const std::size_t allowanceBytes = m_path.allowanceBytes();
    return usedBytes <= allowanceBytes ? std::optional(allowanceBytes - usedBytes) : std::nullopt;
}

ReliableSender::Pace Connection::resendPace() const {
    const Duration first = m_meter.resendDelay();
    // With only seconds left there is no time to back off.
    return {first, m_state == State::Draining ? first : std::max(first, longestResendPause)};
}

void Connection::transmit(const Packet& packet, Time now, std::vector<Datagram>& out) {
    const Counter counter = m_cipher.nextCounter();
    Bytes datagram = m_cipher.seal(encode(packet));
    m_meter.onSent(counter, datagram.size(), now);
    m_path.onSent(datagram.size());
    m_lastSent = now;
    m_ackOwed = false;
    m_echoOwed.reset();
    out.push_back({m_path.destination(), std::move(datagram)});
}

std::size_t Connection::queuedBytes() const {
    std::size_t total = m_sender.queuedBytes() + m_receiver.heldBytes() + m_inbox.bytes();
    for (const Bytes& message : m_unreliableQueue) {
        total += message.size();
    }
    return total;
}

} // namespace mazerace::net
