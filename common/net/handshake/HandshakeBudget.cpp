#include "common/net/handshake/HandshakeBudget.hpp"

namespace mazerace::net {
namespace {

bool takeBoth(RateLimit& share, RateLimit& whole, Time now) {
    return share.available(now) && whole.take(now) && share.take(now);
}

} // namespace

bool HandshakeBudget::take(const IpAddress& sender, Time now) {
    const IpAddress network = networkOf(sender);
    const auto known = m_networks.find(network);
    if (known == m_networks.end() && m_networks.size() >= maxNetworks) {
        return false;
    }
    // A network is entered only when it is served. It is idle again within two seconds, so the rates alone keep the
    // table below its limit.
    Shares shares = known != m_networks.end() ? known->second : Shares{};
    if (!takeBoth(shares.main, m_main, now) && !takeBoth(shares.reserve, m_reserve, now)) {
        return false;
    }
    m_networks.insert_or_assign(network, shares);
    return true;
}

void HandshakeBudget::forgetIdle(Time now) {
    std::erase_if(m_networks,
                  [now](const auto& entry) { return entry.second.main.full(now) && entry.second.reserve.full(now); });
}

} // namespace mazerace::net
