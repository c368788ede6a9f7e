// Address cookies. The server sends a keyed hash of a client's address to that address and forgets it. Whoever can
// show the hash later has proved that the address is theirs, and only then is worth memory and key exchanges.
#pragma once

#include "common/net/Keys.hpp"
#include "common/net/Transport.hpp"

namespace mazerace::net {

using Cookie = std::array<std::uint8_t, 16>;

class CookieIssuer {
public:
    /// A cookie is good for the period that it was issued in and for the next, so it needs no time stamp.
    static constexpr Duration period = 10s;

    explicit CookieIssuer(Random& random) { random.fill(m_key); }

    /// The cookie also covers the client's ephemeral key, so one that was overheard starts no other handshake.
    Cookie issue(const Address& address, const Key& ephemeral, Time now) const;
    bool accepts(const Cookie& cookie, const Address& address, const Key& ephemeral, Time now) const;

private:
    Key m_key{};
};

} // namespace mazerace::net
