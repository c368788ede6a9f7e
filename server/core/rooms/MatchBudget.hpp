// Decides whether the server has the time and the memory for another match, and keeps some of both from each network.
//
// It goes by estimates, since many matches can start before any of them has been measured.
#pragma once

#include "server/core/ServerConfig.hpp"

#include <map>

namespace mazerace::server {

/// From the mode's ModeTraits::cost.
Load costOf(const MatchOptions& options, int players, int bots);

class MatchBudget {
public:
    static constexpr double machineShare = 0.75; ///< For matches. The rest is for joins, new floors and bad luck.
    static constexpr double networkShare = 0.75; ///< Of what the other networks leave.
    static constexpr double idleMebibytes = 24;  ///< Taken by a server with no match.
    static constexpr double busyShare = 0.7;     ///< Of the time, past which the estimates are not believed.

    /// `busy` is the share of its time that the tick was measured to take.
    MatchBudget(const std::optional<Load>& machine, double busy) : m_machine(machine), m_busy(busy) {}

    void charge(const IpAddress& network, const Load& load);

    /// Why a network cannot have this much more, in words for its players. Empty if it can.
    std::string objection(const IpAddress& network, const Load& more) const;

private:
    std::optional<Load> m_machine;
    double m_busy;
    Load m_total;
    std::map<IpAddress, Load> m_byNetwork;
};

} // namespace mazerace::server
