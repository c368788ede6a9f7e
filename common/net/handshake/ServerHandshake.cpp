#include "common/net/handshake/ServerHandshake.hpp"

namespace mazerace::net {

ServerHandshake::ServerHandshake(const KeyPair& identity, Random random)
    : m_identity(identity), m_random(random), m_cookies(m_random) {}

void ServerHandshake::handleInitiation(const Address& from, const Initiation& initiation, Time now) {
    if (initiation.version != transportVersion ||
        !m_cookies.accepts(initiation.cookie, from, initiation.ephemeral, now)) {
        replyWithCookie(from, initiation, now);
        return;
    }
    const Attempt attempt{from, initiation.ephemeral};
    if (const auto known = m_idOfAttempt.find(attempt); known != m_idOfAttempt.end()) {
        m_handshakes.at(known->second).responseDue = true;
    } else if (m_waiting.size() < maxWaiting && m_budget.take(from.ip, now)) {
        m_waiting.push_back(attempt);
        beginWaiting(now);
    }
}

void ServerHandshake::beginWaiting(Time now) {
    for (; !m_waiting.empty() && m_begunSinceFlush < maxKeyExchangesPerFlush; m_waiting.pop_front()) {
        if (!m_idOfAttempt.contains(m_waiting.front())) { // A retry may have joined the queue too.
            ++m_begunSinceFlush;
            begin(m_waiting.front(), now);
        }
    }
}

std::optional<HandshakeResult> ServerHandshake::handleCompletion(const Address& from, const Completion& completion,
                                                                 Time now) {
    const auto entry = m_handshakes.find(completion.id);
    if (entry == m_handshakes.end() || entry->second.attempt.first != from) {
        return std::nullopt;
    }
    HalfOpen& handshake = entry->second;
    // The first try was paid for with the Initiation. A bad one can cost a key exchange too, so the rest are rationed.
    if (std::exchange(handshake.completionTried, true) && !m_budget.take(from.ip, now)) {
        return std::nullopt;
    }
    if (!handshake.noise.read(completion.noise)) {
        return std::nullopt;
    }
    const HandshakeResult session{Role::Server, completion.id, handshake.noise.sessionKeys(), handshake.noise.peerKey(),
                                  from};
    forget(entry);
    return session;
}

void ServerHandshake::flush(Time now, std::vector<Datagram>& out) {
    beginWaiting(now);
    m_begunSinceFlush = 0;
    for (auto entry = m_handshakes.begin(); entry != m_handshakes.end();) {
        HalfOpen& handshake = entry->second;
        if (now - handshake.since >= handshakeLifetime) {
            entry = forget(entry);
            continue;
        }
        if (std::exchange(handshake.responseDue, false)) {
            out.push_back({handshake.attempt.first, handshake.response});
        }
        ++entry;
    }
    std::ranges::move(m_cookieReplies, std::back_inserter(out));
    m_cookieReplies.clear();
    m_budget.forgetIdle(now);
}

void ServerHandshake::replyWithCookie(const Address& from, const Initiation& initiation, Time now) {
    if (m_cookieReplies.size() < maxCookieRepliesPerFlush) {
        const CookieReply reply{attemptTagOf(initiation.ephemeral),
                                {transportVersion, transportVersion},
                                m_cookies.issue(from, initiation.ephemeral, now)};
        m_cookieReplies.push_back({from, encode(reply)});
    }
}

void ServerHandshake::begin(const Attempt& attempt, Time now) {
    const auto& [address, clientEphemeral] = attempt;
    NoiseHandshake noise(Role::Server, noisePrologue(), m_identity, makeKeyPair(m_random));
    m_random = m_random.split(); // The old stream could make this ephemeral key again for whoever stole it later.

    const ConnectionId id = unusedId();
    Bytes payload;
    putNumber(payload, id);
    const std::optional<Bytes> message = noise.read(clientEphemeral) ? noise.write(payload) : std::nullopt;
    if (!message) {
        return;
    }
    if (m_handshakes.size() >= maxHandshakes) {
        forget(m_handshakes.find(static_cast<ConnectionId>(m_slots.largest()->oldest.id)));
    }
    m_handshakes.emplace(
        id, HalfOpen{attempt, now, noise, encode(HandshakeResponse{attemptTagOf(clientEphemeral), *message})});
    m_idOfAttempt.emplace(attempt, id);
    m_slots.add(address.ip, {now, id});
}

ConnectionId ServerHandshake::unusedId() {
    ConnectionId id = m_random.next();
    while (m_handshakes.contains(id)) {
        id = m_random.next();
    }
    return id;
}

ServerHandshake::Table::iterator ServerHandshake::forget(Table::iterator entry) {
    const auto& [id, handshake] = *entry;
    m_slots.remove(handshake.attempt.first.ip, {handshake.since, id});
    m_idOfAttempt.erase(handshake.attempt);
    return m_handshakes.erase(entry);
}

} // namespace mazerace::net
