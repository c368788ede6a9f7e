#include "client/core/ServerConnection.hpp"

#include <fmt/core.h>

namespace mazerace::client {

ServerConnection::ServerConnection(Destination destination, const net::KeyPair& identity, protocol::Hello hello,
                                   const Random& random, Time now)
    : m_destination(std::move(destination)),
      m_identity(identity),
      m_hello(std::move(hello)),
      m_random(random),
      m_transport(m_identity, m_destination.addresses, m_random.split(), now),
      m_dialedAt(now),
      m_giveUpAt(now + connectTime) {}

void ServerConnection::handleDatagram(const Address& from, ByteView bytes, Time now) {
    m_bytesIn += std::ssize(bytes);
    m_transport.handleDatagram(from, bytes, now);
    checkKey(now);
}

void ServerConnection::checkKey(Time now) {
    if (m_state == State::Closed || m_transport.state() != net::ClientTransport::State::AwaitingTrust) {
        return;
    }
    if (m_destination.fingerprint && m_destination.fingerprint != offeredFingerprint()) {
        m_state = State::KeyChanged;
        return;
    }
    // Only now, to a server whose key is trusted, do the identity and the password leave.
    m_destination.fingerprint = offeredFingerprint();
    m_transport.trust(now);
    m_transport.send(net::Delivery::Reliable, protocol::encode(protocol::Request(m_hello)));
}

void ServerConnection::acceptKey(Time now) {
    if (m_state == State::KeyChanged) {
        m_destination.fingerprint = offeredFingerprint();
        m_state = State::Connecting;
        m_giveUpAt = now + connectTime;
        checkKey(now);
    }
}

std::optional<ServerConnection::Incoming> ServerConnection::poll() {
    while (m_state != State::Closed) {
        std::optional<net::Message> message = m_transport.pollMessage();
        if (!message) {
            break;
        }
        if (m_watcher) {
            m_watcher(*message);
        }
        if (message->delivery == net::Delivery::Unreliable) {
            if (m_state == State::Joined) {
                return std::move(message->bytes);
            }
            continue;
        }
        Result<protocol::Notice> notice = protocol::decodeNotice(message->bytes);
        if (!notice) {
            close(fmt::format("{} broke the protocol: {}", m_destination.label, notice.error().message));
        } else if (const auto* refusal = std::get_if<protocol::Refusal>(&*notice)) {
            m_refusal = refusal->reason;
            close(fmt::format("{} {}: {}", m_destination.label,
                              m_state == State::Joined ? "ended the connection" : "refused to let you in",
                              refusal->text));
        } else {
            m_state = std::holds_alternative<protocol::Welcome>(*notice) ? State::Joined : m_state;
            return std::move(*notice);
        }
    }
    return std::nullopt;
}

void ServerConnection::send(net::Delivery delivery, ByteView bytes) {
    if (m_state == State::Joined) {
        m_transport.send(delivery, bytes);
    }
}

void ServerConnection::flush(Time now, std::vector<Datagram>& out) {
    const std::size_t before = out.size();
    m_transport.flush(now, out);
    for (const Datagram& datagram : std::span(out).subspan(before)) {
        m_bytesOut += std::ssize(datagram.bytes);
    }
    watchConnection(now);
}

void ServerConnection::watchConnection(Time now) {
    constexpr Duration shortestRedial = 1s;
    const bool lost = m_transport.state() == net::ClientTransport::State::Closed;
    if (m_state == State::Joined && lost) {
        m_state = State::Reconnecting;
        m_giveUpAt = now + protocol::rejoinTime;
    }
    if (m_state != State::Connecting && m_state != State::Reconnecting) {
        return;
    }
    if (now >= m_giveUpAt) {
        close(whyUnreachable());
    } else if (lost && now - m_dialedAt >= shortestRedial) {
        m_transport = net::ClientTransport(m_identity, m_destination.addresses, m_random.split(), now);
        m_dialedAt = now;
    }
}

std::string ServerConnection::whyUnreachable() const {
    const std::string& server = m_destination.label;
    if (const auto versions = m_transport.serverVersions(); versions && !versions->contains(net::transportVersion)) {
        return versions->oldest > net::transportVersion
                   ? fmt::format("your game is too old for {}; please update it", server)
                   : fmt::format("{} is too old for your game; ask its host to update it", server);
    }
    if (m_state == State::Reconnecting) {
        return fmt::format("lost the connection to {}, and could not get it back within a minute", server);
    }
    return fmt::format("cannot reach {}: no answer in {:.0f} seconds; check the address, that the server is running, "
                       "and that its UDP port is open",
                       server, toSeconds(connectTime));
}

void ServerConnection::close(std::string problem) {
    if (m_state != State::Closed) {
        m_state = State::Closed;
        m_problem = std::move(problem);
        m_transport.close();
    }
}

net::LinkStats ServerConnection::stats() const {
    net::LinkStats stats = m_transport.stats();
    stats.bytesIn = m_bytesIn;
    stats.bytesOut = m_bytesOut;
    return stats;
}

} // namespace mazerace::client
