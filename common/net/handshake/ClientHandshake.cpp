#include "common/net/handshake/ClientHandshake.hpp"

namespace mazerace::net {
namespace {

/// Each pause is drawn from between this and twice this, so that a crowd that starts together spreads out.
constexpr Duration retryPause = 100ms;

/// A server that has been silent for this long is probably not there, and is asked less often.
constexpr Duration eagerness = 5s;
constexpr Duration slowRetryPause = 400ms;

} // namespace

ClientHandshake::ClientHandshake(const KeyPair& identity, const Address& server, Random random, Time now)
    : m_server(server),
      m_random(random.split()),
      m_noise(Role::Client, noisePrologue(), identity, makeKeyPair(random)),
      m_stageSince(now),
      m_nextSend(now) {
    std::ranges::copy(m_noise.write({}).value(), m_initiation.ephemeral.begin());
}

void ClientHandshake::handle(const HandshakeDatagram& datagram, Time now) {
    if (m_stage != Stage::Initiating) {
        return;
    }
    const AttemptTag attempt = attemptTagOf(m_initiation.ephemeral);
    if (const auto* reply = std::get_if<CookieReply>(&datagram); reply != nullptr && reply->attempt == attempt) {
        handleCookieReply(*reply, now);
    }
    if (const auto* response = std::get_if<HandshakeResponse>(&datagram);
        response != nullptr && response->attempt == attempt) {
        handleResponse(*response, now);
    }
}

HandshakeResult ClientHandshake::complete(Time now) {
    m_completion.noise = m_noise.write({}).value(); // The one key that it uses has already proved usable.
    enter(Stage::Completing, now);
    return {Role::Client, m_completion.id, m_noise.sessionKeys(), m_noise.peerKey(), m_server};
}

void ClientHandshake::flush(Time now, std::vector<Datagram>& out) {
    if (m_stage == Stage::Answered || now < m_nextSend) {
        return;
    }
    out.push_back({m_server, m_stage == Stage::Initiating ? encode(m_initiation) : encode(m_completion)});
    const Duration pause = now - m_stageSince < eagerness ? retryPause : slowRetryPause;
    m_nextSend = now + pause * m_random.between(100, 200) / 100;
}

void ClientHandshake::handleCookieReply(const CookieReply& reply, Time now) {
    m_serverVersions = reply.versions;
    if (reply.versions.contains(transportVersion) && reply.cookie != m_initiation.cookie) {
        m_initiation.cookie = reply.cookie;
        if (m_promptRetries.take(now)) {
            m_nextSend = now;
        }
    }
}

void ClientHandshake::handleResponse(const HandshakeResponse& response, Time now) {
    if (const std::optional<Bytes> payload = m_noise.read(response.noise)) {
        m_completion.id = WireReader(*payload).number<ConnectionId>();
        enter(Stage::Answered, now);
    }
}

void ClientHandshake::enter(Stage stage, Time now) {
    m_stage = stage;
    m_stageSince = now;
    m_nextSend = now;
}

} // namespace mazerace::net
