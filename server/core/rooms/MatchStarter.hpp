// Decides when a room's next match starts, and has its first floor made on another thread.
#pragma once

#include "server/core/match/Match.hpp"
#include "server/core/rooms/RoomMembers.hpp"

namespace mazerace::server {

class MatchStarter {
public:
    static constexpr Duration settleTime = 1s; ///< With nobody joining, before a match starts.
    static constexpr Duration patience = 30s;  ///< For players who are not ready, once at least half are.

    void noteJoin(Time now) { m_lastJoin = now; }
    bool isTimeToStart(const RoomMembers& members, const RoomSettings& settings, Time now);

    /// Until the match starts without those who are not ready, if it is waiting for any.
    std::optional<int> secondsLeft(const RoomMembers& members, Time now) const;

    /// Why a match that is ready does not start, or empty. True if that is news.
    bool hold(const std::string& reason) { return std::exchange(m_heldBecause, reason) != reason; }
    const std::string& heldBecause() const { return m_heldBecause; }

    void giveSeed(std::optional<MatchSeed> matchSeed) { m_matchSeed = std::move(matchSeed); }
    bool hasSeed() const { return m_matchSeed.has_value(); }

    /// Spends the matchSeed on making a match. The `room` is for its record: empty for a private one.
    void load(const RoomSettings& settings, std::string room, const Offload& offload);
    bool loading() const { return m_loading.has_value(); }
    void cancelLoading() { m_loading.reset(); }

    /// Null until it has been made.
    std::unique_ptr<Match> takeMatch();

private:
    Time m_lastJoin;
    std::optional<Time> m_startsAnywayAt;
    std::string m_heldBecause;
    std::optional<MatchSeed> m_matchSeed;
    std::optional<BackgroundJob<std::unique_ptr<Match>>> m_loading;
};

} // namespace mazerace::server
