// What a room for the daily maze does between runs: it moves to a new date, and fetches its player's ghost.
#pragma once

#include "server/core/Outbox.hpp"
#include "server/core/rooms/RoomMembers.hpp"

namespace mazerace::server {

class DailyRuns {
public:
    /// True once a run could start. The player is null while there is none, or a run is on. So the date moves only
    /// between runs, and a run belongs to the day on which it began.
    bool prepare(const Member* player, RoomSettings& settings, Outbox& outbox, Time now);

    void take(PeerId peer, DailyAnswer answer, RoomSettings& settings, Outbox& outbox);

private:
    std::optional<PeerId> m_askedFor; ///< Since the last run, and on this date.
    Time m_ghostDueBy;
};

/// Mazes that can be learned set no ordinary record. The times of the floors become one, if all were finished.
void keepOnlyDailyTimes(replay::MatchReport& report);

} // namespace mazerace::server
