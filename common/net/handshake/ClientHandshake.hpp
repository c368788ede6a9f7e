// The client's side of one handshake with one address.
//
// It repeats its latest datagram several times a second, without waiting a round trip to learn that one was lost.
// Nothing that the server sends before the HandshakeResponse is authenticated, so nothing before it is final: a wrong
// cookie only draws another CookieReply.
#pragma once

#include "common/base/RateLimit.hpp"
#include "common/net/handshake/HandshakeFormat.hpp"
#include "common/net/handshake/NoiseHandshake.hpp"

namespace mazerace::net {

class ClientHandshake {
public:
    enum class Stage {
        Initiating,
        Answered,   ///< The server's key is known. Nothing is sent until complete().
        Completing, ///< The Completion is repeated for as long as the owner flushes.
    };

    ClientHandshake(const KeyPair& identity, const Address& server, Random random, Time now);

    /// Ignores what is not a reply to this attempt.
    void handle(const HandshakeDatagram& datagram, Time now);

    /// Reveals our identity to the server. Only in Stage::Answered.
    HandshakeResult complete(Time now);

    void flush(Time now, std::vector<Datagram>& out);

    Stage stage() const { return m_stage; }
    Time stageSince() const { return m_stageSince; }
    const Address& server() const { return m_server; }
    const Key& serverKey() const { return m_noise.peerKey(); }
    std::optional<VersionRange> serverVersions() const { return m_serverVersions; }

private:
    void handleCookieReply(const CookieReply& reply, Time now);
    void handleResponse(const HandshakeResponse& response, Time now);
    void enter(Stage stage, Time now);

    Address m_server;
    Random m_random;
    NoiseHandshake m_noise;
    Initiation m_initiation;
    Completion m_completion;
    std::optional<VersionRange> m_serverVersions;
    Stage m_stage = Stage::Initiating;
    Time m_stageSince;
    Time m_nextSend;
    RateLimit m_promptRetries{3, 1s}; ///< A stream of forged cookies must not set our pace.
};

} // namespace mazerace::net
