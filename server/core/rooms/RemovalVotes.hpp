// A room's votes to remove someone.
#pragma once

#include "server/core/clients/EvictionPolicy.hpp"
#include "server/core/rooms/RoomMembers.hpp"

namespace mazerace::server {

class RemovalVotes {
public:
    static constexpr Duration voteLife = 2min;
    static constexpr int fewestVotes = 2;

    struct Tally {
        bool carried = false;
        int missing = 0;
        std::vector<std::string> voters; ///< Their identities.
    };

    /// It carries with most of the other players, and since identities are free, most of their networks too: at least
    /// two, unless the one is the target's own. Bots count only if they vote.
    Tally cast(const Member& voter, const Holder& target, const RoomMembers& members, Time now);

private:
    std::map<std::pair<std::string, std::string>, Time> m_votes; ///< By target and voter: when each was cast.
};

} // namespace mazerace::server
