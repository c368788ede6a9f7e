// Who is in a room, and what each is called and wears. The first present is the leader: they are in the order that they
// came, but for those who were handed the crown.
// It also remembers who left a seat in the running match, so that they can have it back.
#pragma once

#include "server/core/Outbox.hpp"
#include "server/core/ServerConfig.hpp"
#include "server/core/clients/EvictionPolicy.hpp"
#include "server/core/match/InputQueue.hpp"

namespace mazerace::server {

class Match;

/// Who a player is. The name counts too, so that two people can play from one account on one machine.
struct PlayerId {
    std::string foldedName;
    std::string identity; ///< The key's fingerprint.

    friend auto operator<=>(const PlayerId&, const PlayerId&) = default;
};

struct Arrival {
    PeerId peer = 0;
    PlayerId id;
    IpAddress network{};
    std::string name;
    std::string ownName; ///< That of the identity's first seat on the server, if this is a second.
    std::optional<int> livery;
    bool ready = false;
    bool bot = false;
    bool caster = false;
    bool spectator = false;
    std::shared_ptr<InputLine> inputs;
};

struct Member {
    PlayerId id;
    IpAddress network{};
    protocol::Racer who;
    std::string ownName;
    bool bot = false;
    bool caster = false;
    std::optional<PeerId> peer; ///< Empty while the connection is lost.
    std::shared_ptr<InputLine> inputs;
    Time lostAt;
    bool ready = false;
    std::optional<Seat> seat;
    std::unique_ptr<protocol::Results> lastResults; ///< Sent again on a rejoin, in case they were missed.
};

class RoomMembers {
public:
    /// Changes the name or the livery if a member, or one of the `others`, already has it or one like it.
    Member& add(const Arrival& arrival, const std::vector<protocol::Racer>& others);
    /// From the `match` too, if they have a seat in it.
    void remove(Member& member, Match* match);

    /// Whom the room and its match count against: its first member, or the spectator that it was made for.
    const Holder& holder() const { return m_holder; }
    void setHolder(const Arrival& arrival) { m_holder = {arrival.network, arrival.id.identity}; }

    Member& at(PeerId peer) { return m_members[indexOf(peer)]; }
    const Member& at(PeerId peer) const { return m_members[indexOf(peer)]; }
    bool holds(const PlayerId& id) const { return std::ranges::count(m_members, id, &Member::id) > 0; }

    bool hasIdentity(const std::string& identity) const {
        return std::ranges::any_of(m_members, [&](const Member& member) { return member.id.identity == identity; });
    }
    /// Whether this identity has a seat in the running match that nobody is in, under any name.
    bool keepsSeatFor(const std::string& identity) const;

    /// For a player that it holds, or keeps a seat for.
    Member& takeBack(const PlayerId& id);

    /// Takes every seat away, and forgets those who have left.
    void endMatch();

    std::span<Member> leavers() { return m_leavers; }
    std::vector<PeerId> peers() const;
    Member& leader() { return at(peers().at(0)); }
    Member* named(const std::string& name);
    void crown(Member& member);

    /// Counted so, no visitor can hold a room up by sitting in most of its seats.
    bool halfOfNetworksAreReady() const;

    /// The ghosts and the bots that a match would start with now, in that order.
    std::vector<protocol::Racer> bots(const RoomSettings& settings) const;

    void prefetch() const { prefetchItems(m_members); }
    int size() const { return static_cast<int>(m_members.size()); }
    auto begin() { return m_members.begin(); }
    auto end() { return m_members.end(); }
    auto begin() const { return m_members.begin(); }
    auto end() const { return m_members.end(); }

private:
    std::size_t indexOf(PeerId peer) const;

    std::vector<Member> m_members;
    std::vector<Member> m_leavers;
    Holder m_holder;
};

} // namespace mazerace::server
