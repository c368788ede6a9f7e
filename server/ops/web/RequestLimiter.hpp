// How often each network may ask.
#pragma once

#include "common/base/Address.hpp"
#include "common/base/RateLimit.hpp"

#include <map>

namespace mazerace::server::web {

class RequestLimiter {
public:
    // Roomy, since everyone behind a proxy counts as one.
    static constexpr int usualBurst = 1000;
    static constexpr int usualPerSecond = 200;
    static constexpr std::size_t maxNetworks = 4096; ///< Any more that ask at the same time share one allowance.

    explicit RequestLimiter(int burst = usualBurst, int perSecond = usualPerSecond)
        : RequestLimiter(burst, Duration(1s) / perSecond) {}
    RequestLimiter(int burst, Duration interval)
        : m_perSecond(static_cast<int>(1s / interval)), m_fresh(burst, interval) {}

    int perSecond() const { return m_perSecond; }

    bool allows(const IpAddress& ip, Time now) { return limitOf(ip, now).take(now); }

    RateLimit& limitOf(const IpAddress& ip, Time now) {
        const IpAddress network = networkOf(ip);
        if (m_networks.size() == maxNetworks && !m_networks.contains(network)) {
            std::erase_if(m_networks, [&](const auto& entry) { return entry.second.full(now); });
            if (m_networks.size() == maxNetworks) {
                return m_others;
            }
        }
        return m_networks.try_emplace(network, m_fresh).first->second;
    }

private:
    int m_perSecond;
    RateLimit m_fresh;
    std::map<IpAddress, RateLimit> m_networks;
    RateLimit m_others = m_fresh;
};

} // namespace mazerace::server::web
