// Who is in a room, in the order that they came, and what each is called and wears. The first present is the leader.
#pragma once

#include "server/core/InputQueue.hpp"
#include "server/core/Outbox.hpp"
#include "server/core/ServerConfig.hpp"

namespace mazerace::server {

/// Who a player is. The name counts too, so that two people can play from one account on one machine.
struct PlayerId {
    std::string foldedName;
    std::string identity; ///< The key's fingerprint.

    friend auto operator<=>(const PlayerId&, const PlayerId&) = default;
};

struct Arrival {
    PeerId peer = 0;
    PlayerId id;
    std::string name;
    std::optional<int> livery;
    bool ready = false;
    bool bot = false;
    bool caster = false;
    bool spectator = false;
    std::shared_ptr<InputLine> inputs;
};

struct Member {
    PlayerId id;
    protocol::Racer who;
    bool bot = false;
    bool caster = false;
    std::optional<PeerId> peer; ///< Empty while the connection is lost.
    std::shared_ptr<InputLine> inputs;
    Time lostAt;
    bool ready = false;
    std::optional<Seat> seat;
    std::unique_ptr<protocol::Results> lastResults; ///< Sent again on a rejoin, in case they were missed.
};

class Lineup {
public:
    /// Changes the name or the livery if a member, or one of the `others`, already has it.
    Member& add(const Arrival& arrival, const std::vector<protocol::Racer>& others);
    void remove(const Member& member) { m_members.erase(m_members.begin() + (&member - m_members.data())); }

    Member& at(PeerId peer);
    Member* find(const PlayerId& id);
    std::vector<PeerId> peers() const;
    bool isLeader(PeerId peer) const;

    /// The ghosts and the bots that a match would start with now, in that order.
    std::vector<protocol::Racer> bots(const RoomSettings& settings) const;

    void prefetch() const { prefetchItems(m_members); }
    int size() const { return static_cast<int>(m_members.size()); }
    auto begin() { return m_members.begin(); }
    auto end() { return m_members.end(); }
    auto begin() const { return m_members.begin(); }
    auto end() const { return m_members.end(); }

private:
    protocol::Racer distinct(protocol::Racer wanted, std::vector<protocol::Racer> others) const;

    std::vector<Member> m_members;
};

} // namespace mazerace::server
