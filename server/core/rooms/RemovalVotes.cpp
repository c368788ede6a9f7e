#include "server/core/rooms/RemovalVotes.hpp"

namespace mazerace::server {

RemovalVotes::Tally RemovalVotes::cast(const Member& voter, const Holder& target, const RoomMembers& members,
                                       Time now) {
    std::erase_if(m_votes, [&](const auto& vote) { return now - vote.second > voteLife; });
    m_votes[{target.identity, voter.id.identity}] = now;

    std::set<std::string> players;
    std::set<std::string> voters;
    std::set<IpAddress> networks;
    std::set<IpAddress> votingNetworks;
    for (const Member& member : members) {
        const bool voted = m_votes.contains({target.identity, member.id.identity});
        if (!member.peer || member.id.identity == target.identity || (member.bot && !voted)) {
            continue;
        }
        players.insert(member.id.identity);
        networks.insert(member.network);
        if (voted) {
            voters.insert(member.id.identity);
            votingNetworks.insert(member.network);
        }
    }
    const auto shortOfMost = [](const auto& some, const auto& all) {
        return static_cast<int>(std::ssize(all) / 2 + 1 - std::ssize(some));
    };
    const bool oneStranger = votingNetworks.size() == 1 && !votingNetworks.contains(target.network);
    const int missing = std::max({shortOfMost(voters, players), shortOfMost(votingNetworks, networks),
                                  fewestVotes - static_cast<int>(voters.size()), oneStranger ? 1 : 0});
    return {missing <= 0, missing, {voters.begin(), voters.end()}};
}

} // namespace mazerace::server
