#include "server/core/match/IntermissionVote.hpp"

namespace mazerace::server {

void IntermissionVote::cast(Seat seat, const protocol::GoOn& request, const World& world) {
    if (request == protocol::GoOn{m_match, world.stage.floor}) {
        m_asked |= seatBit(seat);
    }
}

protocol::GoingOn IntermissionVote::count(SeatSet voters, const World& world) const {
    protocol::GoingOn going{m_match, world.stage.floor};
    for (const auto& [seat, score] : world.scores) {
        const bool asked = (m_asked & seatBit(seat)) != 0;
        // An idle player is not waited for, but may still ask.
        if ((voters & seatBit(seat)) != 0 && (asked || !score.away)) {
            ++going.people;
            if (asked) {
                going.ready.push_back(seat);
            }
        }
    }
    return going;
}

bool IntermissionVote::isUnanimous(SeatSet voters, const World& world) const {
    const protocol::GoingOn going = count(voters, world);
    return going.people > 0 && std::ssize(going.ready) == going.people;
}

std::optional<protocol::GoingOn> IntermissionVote::takeNews(SeatSet voters, const World& world) {
    protocol::GoingOn going = count(voters, world);
    if (going == m_told) {
        return std::nullopt;
    }
    m_told = std::move(going);
    return m_told;
}

} // namespace mazerace::server
