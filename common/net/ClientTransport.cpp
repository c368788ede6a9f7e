#include "common/net/ClientTransport.hpp"

namespace mazerace::net {
namespace {

/// A Completion that has gone unanswered for this long belongs to a handshake that the server has forgotten.
constexpr Duration completionTimeout = 4s;

constexpr std::size_t maxEarlyMessages = 64;

} // namespace

ClientTransport::ClientTransport(const KeyPair& identity, const std::vector<Address>& candidates, Random random,
                                 Time now, std::string required)
    : m_identity(identity), m_random(random.split()), m_required(std::move(required)) {
    m_attempts.reserve(candidates.size());
    for (const Address& candidate : candidates) {
        m_attempts.emplace_back(identity, candidate, random.split(), now);
    }
}

ClientTransport::State ClientTransport::state() const {
    if (m_closedWhileDialing || m_everyKeyWasWrong) {
        return State::Closed;
    }
    if (isConfirmed()) {
        return m_connection->isOpen() ? State::Connected : State::Closed;
    }
    const bool answered = !m_attempts.empty() && m_attempts.front().stage() == ClientHandshake::Stage::Answered;
    return answered ? State::AwaitingTrust : State::Dialing;
}

void ClientTransport::trust(Time now) {
    if (state() != State::AwaitingTrust) {
        return;
    }
    m_trusted = true;
    if (now - m_attempts.front().stageSince() > handshakeLifetime - completionTimeout) {
        restart(now); // Quicker than finding out that the server has stopped waiting.
    } else {
        m_connection.emplace(m_attempts.front().complete(now), m_random.split(), now);
    }
}

// An older server with several addresses may answer from another than the one that we dialed. So its datagrams are
// known by what is in them, not by where they come from, and ours keep going to the address that worked.
void ClientTransport::handleDatagram(const Address& /*from*/, ByteView bytes, Time now) {
    if (state() == State::Closed) {
        return;
    }
    if (!isDataDatagram(bytes)) {
        handleHandshake(decodeHandshake(bytes), now);
    } else if (m_connection) {
        m_connection->handleDatagram(m_connection->provedAddress(), bytes, now);
        if (isConfirmed()) {
            m_attempts.clear();
            for (Bytes& message : std::exchange(m_earlyMessages, {})) {
                m_connection->send({Delivery::Reliable, std::move(message)});
            }
        }
    }
}

void ClientTransport::handleHandshake(const HandshakeDatagram& datagram, Time now) {
    for (ClientHandshake& attempt : m_attempts) {
        if (attempt.stage() != ClientHandshake::Stage::Initiating) {
            continue;
        }
        attempt.handle(datagram, now);
        if (attempt.serverVersions()) {
            m_serverVersions = attempt.serverVersions();
        }
        if (attempt.stage() != ClientHandshake::Stage::Answered) {
            continue;
        }
        if (m_required.empty() || m_required == fingerprint(attempt.serverKey())) {
            m_attempts = {attempt};
            onAnswered(now);
        } else {
            m_attempts.erase(m_attempts.begin() + (&attempt - m_attempts.data()));
            m_everyKeyWasWrong = m_attempts.empty();
        }
        return;
    }
}

void ClientTransport::onAnswered(Time now) {
    const Key& key = m_attempts.front().serverKey();
    m_serverAddress = m_attempts.front().server();
    if (m_trusted && key == m_serverKey) {
        trust(now);
        return;
    }
    m_serverKey = key;
    m_trusted = false;
    m_earlyMessages.clear(); // They may hold a password that was meant for the other key.
}

void ClientTransport::restart(Time now) {
    m_connection.reset();
    m_attempts = {ClientHandshake(m_identity, m_attempts.front().server(), m_random.split(), now)};
    m_random = m_random.split(); // The old stream could make that attempt's ephemeral key again.
}

std::optional<Message> ClientTransport::pollMessage() {
    return m_connection ? m_connection->pollMessage() : std::nullopt;
}

void ClientTransport::send(Delivery delivery, ByteView bytes) {
    if (isConfirmed()) {
        m_connection->send({delivery, Bytes(bytes.begin(), bytes.end())});
    } else if (state() == State::Dialing && m_trusted && delivery == Delivery::Reliable) {
        if (bytes.size() > maxClientReliableBytes || m_earlyMessages.size() >= maxEarlyMessages) {
            close();
            m_closedWhileDialing = CloseReason::Overflow;
        } else {
            m_earlyMessages.emplace_back(bytes.begin(), bytes.end());
        }
    }
}

void ClientTransport::close() {
    if (state() != State::Closed && !isConfirmed()) {
        m_closedWhileDialing = CloseReason::Closed;
        m_attempts.clear();
    }
    if (m_connection) {
        m_connection->close(); // Even unconfirmed: the server may already count us in.
    }
}

void ClientTransport::flush(Time now, std::vector<Datagram>& out) {
    if (m_attempts.empty()) {
        if (m_connection) {
            m_connection->flush(now, out);
        }
        return;
    }
    if (m_connection && now - m_attempts.front().stageSince() >= completionTimeout) {
        restart(now);
    }
    for (ClientHandshake& attempt : m_attempts) {
        attempt.flush(now, out);
    }
}

CloseReason ClientTransport::closeReason() const {
    return m_closedWhileDialing.value_or(m_connection ? m_connection->closeReason() : CloseReason::Closed);
}

LinkStats ClientTransport::stats() const {
    return m_connection ? m_connection->stats() : LinkStats{};
}

} // namespace mazerace::net
