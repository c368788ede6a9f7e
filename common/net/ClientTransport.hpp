// The client's end of the transport: one attempt to connect, and then that connection.
//
//   Dialing -> AwaitingTrust -> trust() -> Dialing -> Connected -> Closed
//
// In AwaitingTrust the server has proved its key and has learnt nothing about us. The owner may take as long as it
// likes to ask a person. If the server forgets the handshake meanwhile, the client transport starts another by itself,
// and asks again only if the key has changed. It never gives up dialing: that is the owner's decision.
#pragma once

#include "common/net/connection/Connection.hpp"
#include "common/net/handshake/ClientHandshake.hpp"

namespace mazerace::net {

class ClientTransport {
public:
    enum class State { Dialing, AwaitingTrust, Connected, Closed };

    /// Tries all the candidates at once, and goes on with the first that proves a key. With a `required` fingerprint,
    /// it drops each one that proves another, and it is Closed once none is left.
    ClientTransport(const KeyPair& identity, const std::vector<Address>& candidates, Random random, Time now,
                    std::string required = {});

    State state() const;

    /// These two are known from AwaitingTrust on.
    const Key& serverKey() const { return m_serverKey; }
    const Address& serverAddress() const { return m_serverAddress; }
    bool everyKeyWasWrong() const { return m_everyKeyWasWrong; }

    /// What the server says that it speaks. Anyone on the way could have said it, so it only serves to explain why
    /// dialing takes so long.
    std::optional<VersionRange> serverVersions() const { return m_serverVersions; }

    /// Accepts serverKey() and goes on. Ignored unless AwaitingTrust.
    void trust(Time now);

    void handleDatagram(const Address& from, ByteView bytes, Time now);

    /// What arrived before a close can still be polled after it.
    std::optional<Message> pollMessage();

    /// Reliable messages are taken from trust() on, and go only to the key that was trusted then. Unreliable ones are
    /// taken once Connected. A message that is too large, or too much for the queue, closes with CloseReason::Overflow.
    void send(Delivery delivery, ByteView bytes);

    /// The next flush tells the server, in several copies. A last short reliable message goes with each.
    void close();

    /// Runs the timers and appends all that is to be sent. Call it every tick.
    void flush(Time now, std::vector<Datagram>& out);

    CloseReason closeReason() const;
    LinkStats stats() const;

private:
    bool isConfirmed() const { return m_connection && m_connection->isConfirmed(); }
    void handleHandshake(const HandshakeDatagram& datagram, Time now);
    void onAnswered(Time now);
    void restart(Time now);

    KeyPair m_identity;
    Random m_random;
    std::vector<ClientHandshake> m_attempts; ///< One for each candidate, then only the one that answered, then none.
    std::optional<VersionRange> m_serverVersions;
    std::string m_required;
    bool m_everyKeyWasWrong = false;
    Key m_serverKey{};
    Address m_serverAddress;
    bool m_trusted = false;
    std::vector<Bytes> m_earlyMessages; ///< Kept out of the connection until it is confirmed, as it may be replaced.
    std::optional<Connection> m_connection;
    std::optional<CloseReason> m_closedWhileDialing;
};

} // namespace mazerace::net
