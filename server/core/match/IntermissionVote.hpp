// Who has asked to cut the intermission short. It is cut once every person has.
#pragma once

#include "common/protocol/Messages.hpp"
#include "common/sim/World.hpp"

namespace mazerace::server {

class IntermissionVote {
public:
    explicit IntermissionVote(protocol::MatchId match) : m_match(match) {}

    /// A request for any other intermission is passed over.
    void cast(Seat seat, const protocol::GoOn& request, const World& world);
    void clear() { m_asked = 0; }

    bool isUnanimous(SeatSet voters, const World& world) const;

    /// The count, if it is news.
    std::optional<protocol::GoingOn> takeNews(SeatSet voters, const World& world);
    /// For a new connection, which has not heard the count.
    void repeatNews() { m_told = {}; }

private:
    protocol::GoingOn count(SeatSet voters, const World& world) const;

    protocol::MatchId m_match;
    SeatSet m_asked = 0;
    protocol::GoingOn m_told;
};

} // namespace mazerace::server
