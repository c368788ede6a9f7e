// A group of players who gather, race a match, see the results, and gather again.
//
// A racer whose connection is lost keeps its place for protocol::rejoinTime. Someone who arrives during a match joins
// at the next floor.
#pragma once

#include "common/base/RateLimit.hpp"
#include "server/core/Match.hpp"
#include "server/core/ServerConfig.hpp"

namespace mazerace::server {

/// Who a player is. The name counts too, so that two people can play from one account on one machine.
struct PlayerId {
    std::string foldedName;
    net::Key identity{};

    friend auto operator<=>(const PlayerId&, const PlayerId&) = default;
};

struct Arrival {
    PeerId peer = 0;
    PlayerId id;
    std::string name;
    bool ready = false;
};

class Room {
public:
    static constexpr Duration settleTime = 1s; ///< With nobody joining, before a match starts.
    static constexpr Duration patience = 30s;  ///< For players who are not ready, once enough others are.

    Room(std::string name, RoomSettings settings, const Mode& mode, TicketOffice& tickets, Outbox& outbox);

    const std::string& name() const { return m_name; }
    const Mode& mode() const { return *m_mode; }
    protocol::RoomList::Room listing() const;
    bool empty() const { return m_members.empty(); }
    bool full() const { return std::ssize(m_members) >= m_settings.seats; }
    std::vector<PeerId> peers() const;

    /// Null while gathering.
    const Match* match() const { return m_match.get(); }

    bool holds(const PlayerId& id) const;

    void join(const Arrival& arrival, Time now);

    /// For a player that this room holds. Returns the connection that it takes over from, if that is still open.
    std::optional<PeerId> rejoin(const Arrival& arrival);

    void leave(PeerId peer);
    void lose(PeerId peer, Time now);

    void setReady(PeerId peer, bool ready);
    void say(PeerId peer, const std::string& text);
    void handleInputs(PeerId peer, const protocol::InputBatch& batch);

    void tick(Time now);

private:
    struct Member {
        PlayerId id;
        std::string name;
        std::optional<PeerId> peer;
        Time lostAt;
        bool ready = false;
        std::optional<Seat> seat;
        std::optional<protocol::Results> lastResults; ///< Sent again on a rejoin, in case they were missed.
    };

    Member& member(PeerId peer);
    void remove(const Member& leaver);
    std::string unusedName(const std::string& wanted) const;
    std::vector<std::string> botNames() const;

    bool shouldStart(Time now);
    void startMatch();
    void seatReadyMembers();
    void stepMatch();
    void announceResults();
    void announceState();
    void broadcast(const protocol::Notice& notice);

    std::string m_name;
    RoomSettings m_settings;
    const Mode* m_mode;
    TicketOffice* m_tickets;
    Outbox* m_outbox;

    std::vector<Member> m_members;
    std::unique_ptr<Match> m_match;
    Time m_lastJoin;
    std::optional<Time> m_enoughReadySince;
    bool m_stateChanged = false;
    RateLimit m_announcements{2, 100ms};
};

} // namespace mazerace::server
