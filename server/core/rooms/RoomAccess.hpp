// Whom a room's leader keeps out: those who were removed, and while it is locked, anyone who was not there then.
#pragma once

#include "common/protocol/Messages.hpp"

#include <deque>
#include <set>

namespace mazerace::server {

class RoomAccess {
public:
    static constexpr std::size_t maxRemoved = 256;

    /// Those who are `present` can still come and go, so a crash or a slip shuts nobody out. Nothing unlocks it.
    void setLock(std::optional<std::set<std::string>> present) { m_admitted = std::move(present); }
    bool locked() const { return m_admitted.has_value(); }

    void keepOut(const std::string& identity) {
        m_removed.push_back(identity);
        if (m_removed.size() > maxRemoved) {
            m_removed.pop_front();
        }
    }
    bool wasRemoved(const std::string& identity) const { return std::ranges::count(m_removed, identity) > 0; }

    /// Empty if this identity may come in.
    std::optional<protocol::Refusal> check(const std::string& identity) const {
        using protocol::Refusal;
        if (wasRemoved(identity)) {
            return Refusal{Refusal::Reason::Kicked, "the leader removed you from that room"};
        }
        if (locked() && !m_admitted->contains(identity)) {
            return Refusal{Refusal::Reason::Locked, "that room is locked; ask its leader to unlock it"};
        }
        return std::nullopt;
    }

private:
    std::optional<std::set<std::string>> m_admitted;
    std::deque<std::string> m_removed;
};

} // namespace mazerace::server
