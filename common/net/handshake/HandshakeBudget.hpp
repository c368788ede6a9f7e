// Rations key exchanges, which cost the server a hundred times what a datagram does.
//
// One network may take half of the main budget, which lets a school or a load test in quickly. A few such networks
// could drain it, so there is also a reserve, which only a network that asks for little can draw on.
#pragma once

#include "common/base/Address.hpp"
#include "common/base/RateLimit.hpp"

#include <map>

namespace mazerace::net {

class HandshakeBudget {
public:
    static constexpr std::size_t maxNetworks = 4096;

    /// Spends one handshake, if this sender may have it.
    bool take(const IpAddress& sender, Time now);

    /// Drops the networks that are as good as new again.
    void forgetIdle(Time now);

    std::size_t networkCount() const { return m_networks.size(); }

private:
    struct Shares {
        RateLimit main{32, 2ms};
        RateLimit reserve{4, 500ms};
    };

    RateLimit m_main{64, 1ms};
    RateLimit m_reserve{32, 4ms};
    std::map<IpAddress, Shares> m_networks;
};

} // namespace mazerace::net
