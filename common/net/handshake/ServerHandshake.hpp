// The server's side of every handshake that is under way.
//
// Without a good cookie, an Initiation earns one smaller reply and leaves no trace. With one, it takes a place in a
// bounded table until its Completion arrives or it expires. The server never repeats itself unasked: the client's
// retries drive everything. Each handshake has a new ephemeral key, so a recorded one cannot be played again.
#pragma once

#include "common/net/SlotsPerNetwork.hpp"
#include "common/net/handshake/HandshakeBudget.hpp"
#include "common/net/handshake/HandshakeFormat.hpp"
#include "common/net/handshake/NoiseHandshake.hpp"

#include <deque>

namespace mazerace::net {

class ServerHandshake {
public:
    static constexpr std::size_t maxHandshakes = 4096;
    static constexpr std::size_t maxCookieRepliesPerFlush = 4096;

    /// The rest of a burst waits for the next flushes. At 60 a second, this keeps up with all that the budget allows.
    static constexpr std::size_t maxKeyExchangesPerFlush = 22;
    static constexpr std::size_t maxWaiting = 256;

    ServerHandshake(const KeyPair& identity, Random random);

    void handleInitiation(const Address& from, const Initiation& initiation, Time now);

    /// Gives each handshake's session once.
    std::optional<HandshakeResult> handleCompletion(const Address& from, const Completion& completion, Time now);

    void flush(Time now, std::vector<Datagram>& out);

    std::size_t handshakeCount() const { return m_handshakes.size(); }

private:
    /// The client's address and ephemeral key, which tell a retry from a new attempt.
    using Attempt = std::pair<Address, Key>;

    struct HalfOpen {
        Attempt attempt;
        Time since;
        NoiseHandshake noise;
        Bytes response;
        bool responseDue = true;
        bool completionTried = false;
    };
    using Table = std::map<ConnectionId, HalfOpen>;

    void replyWithCookie(const Address& from, const Initiation& initiation, Time now);
    void beginWaiting(Time now);
    void begin(const Attempt& attempt, Time now);
    ConnectionId unusedId();
    Table::iterator forget(Table::iterator entry);

    KeyPair m_identity;
    Random m_random;
    CookieIssuer m_cookies;
    HandshakeBudget m_budget;
    Table m_handshakes;
    std::map<Attempt, ConnectionId> m_idOfAttempt;
    SlotsPerNetwork m_slots;
    std::deque<Attempt> m_waiting;
    std::size_t m_begunSinceFlush = 0;
    std::vector<Datagram> m_cookieReplies;
};

} // namespace mazerace::net
