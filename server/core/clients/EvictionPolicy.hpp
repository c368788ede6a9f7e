// Says who must give up a place when rooms, or places to browse or watch, run short: whoever holds most. A fixed cap
// on each address would be too low for a school, or too high for someone who wants them all.
#pragma once

#include "common/base/Address.hpp"

#include <map>
#include <string>

namespace mazerace::server {

struct Holder {
    IpAddress network{}; ///< As networkOf() gives it.
    std::string identity;

    friend auto operator<=>(const Holder&, const Holder&) = default;
};

class EvictionPolicy {
public:
    /// With less, the loser would then hold fewer than the winner, and the two could take turns for ever.
    static constexpr int enoughToYield = 2;

    void add(const Holder& holder) {
        ++m_byNetwork[holder.network];
        ++m_byIdentity[holder];
    }

    /// How many more places the one has than the other. Networks are compared, and within one, identities.
    int lead(const Holder& one, const Holder& other) const {
        return one.network != other.network ? countIn(m_byNetwork, one.network) - countIn(m_byNetwork, other.network)
                                            : countIn(m_byIdentity, one) - countIn(m_byIdentity, other);
    }

private:
    template <typename Key>
    static int countIn(const std::map<Key, int>& counts, const Key& key) {
        const auto found = counts.find(key);
        return found != counts.end() ? found->second : 0;
    }

    std::map<IpAddress, int> m_byNetwork;
    std::map<Holder, int> m_byIdentity;
};

} // namespace mazerace::server
