#include "client/core/ServerConnection.hpp"

#include <fmt/core.h>

namespace mazerace::client {

ServerConnection::ServerConnection(Destination destination, const net::KeyPair& identity, protocol::Hello hello,
                                   const Random& random, Time now)
    : m_destination(std::move(destination)),
      m_identity(identity),
      m_hello(std::move(hello)),
      m_random(random),
      m_transport(dial(now)),
      m_dialedAt(now),
      m_giveUpAt(now + connectTime) {}

net::ClientTransport ServerConnection::dial(Time now) {
    return {m_identity, m_destination.addresses, m_random.split(), now,
            m_destination.onlyThatKey ? m_destination.fingerprint.value() : ""};
}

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
    if (const auto name = m_destination.names.find(m_transport.serverAddress()); name != m_destination.names.end()) {
        m_destination.label = name->second; // So that a link cannot put a trusted name on a stranger's server.
    }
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
            handleRefusal(*refusal);
        } else {
            if (const auto* welcome = std::get_if<protocol::Welcome>(&*notice)) {
                m_state = State::Joined;
                m_mayRestart = !welcome->hosted;
                m_awaitingRestart = false;
            }
            return std::move(*notice);
        }
    }
    return std::nullopt;
}

void ServerConnection::handleRefusal(const protocol::Refusal& refusal) {
    // One that is still draining says the same to each new call.
    if (refusal.reason == protocol::Refusal::Reason::ShuttingDown && m_waitsForRestarts && m_mayRestart) {
        if (!std::exchange(m_awaitingRestart, true)) {
            m_giveUpAt = m_transport.stats().lastHeard + restartTime;
        }
        m_state = State::Reconnecting;
        m_transport.close();
        return;
    }
    m_refusal = refusal.reason;
    close(fmt::format("{} {}: {}", m_destination.label,
                      m_state == State::Joined ? "ended the connection" : "refused to let you in", refusal.text));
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
    if (now >= m_giveUpAt || (lost && m_state == State::Connecting && m_transport.everyKeyWasWrong())) {
        close(whyUnreachable());
    } else if (lost && now - m_dialedAt >= shortestRedial) {
        m_transport = dial(now);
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
    if (m_transport.everyKeyWasWrong()) {
        return fmt::format("{} has another key than the one in the invite, so it was told nothing; ask for a new link",
                           server);
    }
    if (m_awaitingRestart) {
        return fmt::format("{} shut down, and did not come back within five minutes", server);
    }
    if (m_state == State::Reconnecting) {
        return fmt::format("lost the connection to {}, and could not get it back within a minute", server);
    }
    if (m_destination.onlyThatKey) {
        return fmt::format(
            "cannot reach {}: no answer with the invite's key in {:.0f} seconds; the game may have ended, "
            "or its lobby may say that only its own network can get in",
            server, toSeconds(connectTime));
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

ServerConnection::State ServerConnection::apparentState(Time now) const {
    constexpr Duration worryingSilence = 2s;
    return m_state == State::Joined && now - stats().lastHeard > worryingSilence ? State::Reconnecting : m_state;
}

net::LinkStats ServerConnection::stats() const {
    net::LinkStats stats = m_transport.stats();
    stats.bytesIn = m_bytesIn;
    stats.bytesOut = m_bytesOut;
    return stats;
}

} // namespace mazerace::client
