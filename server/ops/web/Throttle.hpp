// How often each network may ask.
#pragma once

#include "common/base/Address.hpp"
#include "common/base/RateLimit.hpp"

#include <map>

namespace mazerace::server::web {

class Throttle {
public:
    // Roomy, since everyone behind a proxy counts as one.
    static constexpr int burst = 1000;
    static constexpr int perSecond = 200;
    static constexpr std::size_t maxNetworks = 4096; ///< Any more that ask at the same time share one allowance.

    bool allows(const IpAddress& ip, Time now) {
        const IpAddress network = networkOf(ip);
        if (m_networks.size() == maxNetworks && !m_networks.contains(network)) {
            std::erase_if(m_networks, [&](const auto& entry) { return entry.second.full(now); });
            if (m_networks.size() == maxNetworks) {
                return m_others.take(now);
            }
        }
        return m_networks.try_emplace(network, fresh()).first->second.take(now);
    }

private:
    static RateLimit fresh() { return {burst, Duration(1s) / perSecond}; }

    std::map<IpAddress, RateLimit> m_networks;
    RateLimit m_others = fresh();
};

} // namespace mazerace::server::web
