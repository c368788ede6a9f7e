// A group of players who gather, race a match, see the results, and gather again.
//
// A racer whose connection is lost keeps its place for protocol::rejoinTime. Someone who arrives during a match joins
// at the next floor.
#pragma once

#include "common/base/RateLimit.hpp"
#include "server/core/Lineup.hpp"
#include "server/core/Match.hpp"

namespace mazerace::server {

class Room {
public:
    static constexpr Duration settleTime = 1s; ///< With nobody joining, before a match starts.
    static constexpr Duration patience = 30s;  ///< For players who are not ready, once at least half are.

    /// A private room's name is its code.
    Room(std::string name, bool isPrivate, RoomSettings settings, TicketOffice& tickets, Outbox& outbox);

    const std::string& name() const { return m_name; }
    bool isPrivate() const { return m_private; }
    const Mode& mode() const { return *findMode(m_settings.match.mode); }
    protocol::RoomList::Room listing() const;
    bool empty() const { return m_lineup.size() == 0; }
    bool full() const { return m_lineup.size() >= m_settings.seats; }
    std::vector<PeerId> peers() const { return m_lineup.peers(); }
    bool holds(const PlayerId& id) { return m_lineup.find(id) != nullptr; }

    /// Null while gathering.
    const Match* match() const { return m_match.get(); }

    void join(const Arrival& arrival, Time now);

    /// For a player that this room holds. Returns the connection that it takes over from, if that is still open.
    std::optional<PeerId> rejoin(const Arrival& arrival);

    void leave(PeerId peer) { remove(m_lineup.at(peer)); }
    void lose(PeerId peer, Time now);

    void setReady(PeerId peer, bool ready);
    Result<> setOptions(PeerId peer, const protocol::RoomOptions& options);
    void say(PeerId peer, const std::string& text);
    void handleInputs(PeerId peer, const protocol::InputBatch& batch);

    void tick(Time now);

private:
    protocol::RoomOptions options() const;
    void remove(const Member& leaver);

    bool shouldStart(Time now);
    void startMatch();
    void seatReadyMembers();
    void stepMatch();
    void announceResults();
    void announceState(Time now);
    void broadcast(const protocol::Notice& notice);

    std::string m_name;
    bool m_private;
    RoomSettings m_settings;
    TicketOffice* m_tickets;
    Outbox* m_outbox;

    Lineup m_lineup;
    std::unique_ptr<Match> m_match;
    Time m_lastJoin;
    std::optional<Time> m_startsAnywayAt;
    bool m_stateChanged = false;
    RateLimit m_announcements{2, 100ms};
};

} // namespace mazerace::server
