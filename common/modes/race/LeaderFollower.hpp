// The skill `tail`, which is for measuring the rules: it gets home by following the leader, and by no clue of its own.
#pragma once

#include "common/modes/race/GoalPlanner.hpp"

namespace mazerace::bots {

/// For one visit to one maze.
class LeaderFollower {
public:
    /// True if there is reason to think again.
    bool observe(const View& view);

    /// With no route once the trail is cold.
    Goal chooseGoal(const View& view, MazeMemory& memory);

private:
    struct Sighting {
        Vec position;
        int teleports = 0;
        int stepsSeen = 0;     ///< Of the ticks on which it was in sight, those on which it moved at full speed.
        bool followed = false; ///< It has been there since.
    };

    Seat m_leader = Event::nobody;

    std::map<Seat, Sighting> m_sightings;
    std::optional<Pixel> m_coin; ///< The one that it has turned aside for.
    int m_leaderTeleports = 0;
};

} // namespace mazerace::bots
