// Decides when a room's next match starts, and has its first floor made on another thread.
#pragma once

#include "server/core/Lineup.hpp"
#include "server/core/Match.hpp"

namespace mazerace::server {

class MatchStarter {
public:
    static constexpr Duration settleTime = 1s; ///< With nobody joining, before a match starts.
    static constexpr Duration patience = 30s;  ///< For players who are not ready, once at least half are.

    void noteJoin(Time now) { m_lastJoin = now; }
    bool isTimeToStart(const Lineup& lineup, const RoomSettings& settings, Time now);

    /// Until the match starts without those who are not ready, if it is waiting for any.
    std::optional<int> secondsLeft(const Lineup& lineup, Time now) const;

    /// Why a match that is ready does not start, or empty. True if that is news.
    bool hold(const std::string& reason) { return std::exchange(m_heldBecause, reason) != reason; }
    const std::string& heldBecause() const { return m_heldBecause; }

    void giveTicket(MatchTicket ticket) { m_ticket = std::move(ticket); }
    bool hasTicket() const { return m_ticket.has_value(); }

    /// Spends the ticket on making a match. The `room` is for its record: empty for a private one.
    void load(const RoomSettings& settings, std::string room, const Offload& offload);
    bool loading() const { return m_loading.has_value(); }
    void cancelLoading() { m_loading.reset(); }

    /// Null until it has been made.
    std::unique_ptr<Match> takeMatch();

private:
    Time m_lastJoin;
    std::optional<Time> m_startsAnywayAt;
    std::string m_heldBecause;
    std::optional<MatchTicket> m_ticket;
    std::optional<Job<std::unique_ptr<Match>>> m_loading;
};

} // namespace mazerace::server
