// Chooses whom to show: whoever is about to finish, to teleport or to overtake, and otherwise the leader.
// It knows only the present, so it works the same live as in a replay.
#pragma once

#include "client/core/watch/SpectatorScene.hpp"

namespace mazerace::client {

class AutoDirector {
public:
    /// A shot lasts this long, unless something more urgent comes up or its racer is gone.
    static constexpr Tick usualHoldTicks = secondsToTicks(4);
    static constexpr Tick shortestHoldTicks = secondsToTicks(1);

    static constexpr int finishingTiles = 15; ///< Three seconds on foot.
    static constexpr int overtakingTiles = 4;

    /// Call for each frame, with the racers best first.
    std::optional<DirectorChoice> choose(const std::vector<ShownRacer>& racers, Tick tick);

private:
    DirectorChoice best(const std::vector<ShownRacer>& racers) const;

    std::optional<DirectorChoice> m_choice;
    Tick m_cutAt = 0;
    Tick m_lastSeenAt = 0; ///< When the racer in spotlight was last still racing.

    Tick m_sampledAt = 0;
    std::map<Seat, int> m_earlier; ///< Tiles left, from one to two seconds ago.
    std::map<Seat, int> m_lately;
};

} // namespace mazerace::client
