// Stays connected to one server: dials, checks its key, greets it, and dials again when the link is lost.
// It gives up only when refused, or when the server's time for keeping a place has run out. It can also wait for a
// server that has shut down to come back.
#pragma once

#include "common/net/ClientTransport.hpp"
#include "common/protocol/Messages.hpp"

#include <functional>
#include <map>

namespace mazerace::client {

struct Destination {
    std::string label; ///< How messages name the server.
    std::vector<Address> addresses;
    std::optional<std::string> fingerprint; ///< Empty on a first visit: then whatever key it shows is trusted.
    bool onlyThatKey = false;               ///< It is from an invite, so nobody is asked about another key.
    std::map<Address, std::string> names;   ///< Whichever of these addresses answers, its name becomes the label.
};

class ServerConnection {
public:
    enum class State { Connecting, KeyChanged, Joined, Reconnecting, Closed };

    static constexpr Duration connectTime = 10s;
    static constexpr Duration restartTime = 5min;

    /// Something that the server said.
    using Incoming = std::variant<protocol::Notice, Bytes>;

    ServerConnection(Destination destination, const net::KeyPair& identity, protocol::Hello hello, const Random& random,
                     Time now);

    void handleDatagram(const Address& from, ByteView bytes, Time now);

    /// A notice, or a snapshot's bytes. Each new connection begins with a Welcome.
    std::optional<Incoming> poll();

    /// Runs the timers and appends what is to be sent.
    void flush(Time now, std::vector<Datagram>& out);

    /// Dropped unless Joined.
    void send(net::Delivery delivery, ByteView bytes);

    /// In KeyChanged: trusts the offered key from now on.
    void acceptKey(Time now);

    /// Says goodbye at the next flush. An empty `problem` means that the player chose to.
    void close(std::string problem);

    void waitForRestarts() { m_waitsForRestarts = true; }
    /// From the server's word that it is shutting down, until the next Welcome.
    bool awaitingRestart() const { return m_awaitingRestart; }

    /// Sees all that the server says, decrypted but not yet decoded.
    using Watcher = std::function<void(const net::Message&)>;
    void watch(Watcher watcher) { m_watcher = std::move(watcher); }

    /// What to ask for if it has to dial again.
    protocol::Hello& hello() { return m_hello; }

    State state() const { return m_state; }
    /// The same, except that a server that has gone quiet counts as lost before its time is up.
    State apparentState(Time now) const;
    const Destination& destination() const { return m_destination; }
    std::string offeredFingerprint() const { return net::fingerprint(m_transport.serverKey()); }
    const IpAddress& serverIp() const { return m_transport.serverAddress().ip; }
    const std::string& problem() const { return m_problem; }
    std::optional<protocol::Refusal::Reason> refusal() const { return m_refusal; }

    /// The byte counts cover every connection, handshakes included.
    net::LinkStats stats() const;

private:
    net::ClientTransport dial(Time now);
    void checkKey(Time now);
    void handleRefusal(const protocol::Refusal& refusal);
    void watchConnection(Time now);
    std::string whyUnreachable() const;

    Destination m_destination;
    net::KeyPair m_identity;
    protocol::Hello m_hello;
    Random m_random;
    net::ClientTransport m_transport;
    Time m_dialedAt;
    Time m_giveUpAt;
    State m_state = State::Connecting;
    bool m_waitsForRestarts = false;
    bool m_mayRestart = false; ///< It has let us in, and it is not a player's own game.
    bool m_awaitingRestart = false;
    std::string m_problem;
    std::optional<protocol::Refusal::Reason> m_refusal;
    std::int64_t m_bytesIn = 0;
    std::int64_t m_bytesOut = 0;
    Watcher m_watcher;
};

} // namespace mazerace::client
