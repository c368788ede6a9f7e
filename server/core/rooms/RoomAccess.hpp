// Whom a room keeps out: those who were removed by its leader or by a vote, and while it is locked, anyone who was not
// there then.
#pragma once

#include "server/core/rooms/RemovalVotes.hpp"

#include <deque>
#include <set>

namespace mazerace::server {

class RoomAccess {
public:
    static constexpr std::size_t maxRemoved = 256;

    /// Those who are `present` can still come and go, so a crash or a slip shuts nobody out. Nothing unlocks it.
    void setLock(std::optional<std::set<std::string>> present) { m_admitted = std::move(present); }
    bool locked() const { return m_admitted.has_value(); }

    void keepOut(const std::string& identity, std::string why, Time until = Time::max()) {
        m_removed.push_back({identity, std::move(why), until});
        if (m_removed.size() > maxRemoved) {
            m_removed.pop_front();
        }
    }

    RemovalVotes::Tally vote(const Member& voter, const Holder& target, const RoomMembers& members, Time now) {
        RemovalVotes::Tally tally = m_votes.cast(voter, target, members, now);
        if (tally.carried) {
            keepOut(target.identity, "the room voted to keep you out for 30 minutes", now + 30min);
        }
        return tally;
    }

    void expire(Time now) {
        std::erase_if(m_removed, [&](const Removal& removal) { return removal.until <= now; });
    }

    /// Empty unless this identity was removed.
    std::optional<protocol::Refusal> removalOf(const std::string& identity) const {
        const auto found = std::ranges::find(m_removed, identity, &Removal::identity);
        return found != m_removed.end()
                   ? std::optional(protocol::Refusal{protocol::Refusal::Reason::Kicked, found->why})
                   : std::nullopt;
    }

    /// Empty if this identity may come in.
    std::optional<protocol::Refusal> check(const std::string& identity) const {
        using protocol::Refusal;
        if (std::optional<Refusal> removal = removalOf(identity)) {
            return removal;
        }
        if (locked() && !m_admitted->contains(identity)) {
            return Refusal{Refusal::Reason::Locked, "that room is locked; ask its leader to unlock it"};
        }
        return std::nullopt;
    }

private:
    struct Removal {
        std::string identity;
        std::string why;
        Time until;
    };

    std::optional<std::set<std::string>> m_admitted;
    std::deque<Removal> m_removed;
    RemovalVotes m_votes;
};

} // namespace mazerace::server
