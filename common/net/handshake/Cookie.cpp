#include "common/net/handshake/Cookie.hpp"

#include "common/net/Crypto.hpp"
#include "common/net/WirePrimitives.hpp"

namespace mazerace::net {

Cookie CookieIssuer::issue(const Address& address, const Key& ephemeral, Time now) const {
    Bytes facts(address.ip.begin(), address.ip.end());
    putNumber(facts, address.port);
    putNumber(facts, address.scope);
    putNumber(facts, static_cast<std::uint64_t>(now.time_since_epoch() / period));
    const Digest mac = hmacSha256(m_key, facts, ephemeral);
    Cookie cookie{};
    std::copy_n(mac.begin(), cookie.size(), cookie.begin());
    return cookie;
}

bool CookieIssuer::accepts(const Cookie& cookie, const Address& address, const Key& ephemeral, Time now) const {
    return sameTag(cookie, issue(address, ephemeral, now)) || sameTag(cookie, issue(address, ephemeral, now - period));
}

} // namespace mazerace::net
