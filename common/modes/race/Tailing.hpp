// The skill `tail`, which is for measuring the rules: it gets home by following the leader, and by no clue of its own.
#pragma once

#include "common/modes/race/Goals.hpp"

namespace mazerace::bots {

/// For one visit to one maze.
class Tailing {
public:
    /// True if there is reason to think again.
    bool observe(const View& view);

    /// With no route once the trail is cold.
    Goal chooseGoal(const View& view, MazeMemory& memory);

private:
    struct Sighting {
        Pixel place;
        int teleports = 0;
        bool followed = false; ///< It has been there since.
    };

    Seat m_leader = Event::nobody;
    std::optional<Pixel> m_arrival;
    std::map<Seat, Sighting> m_sightings;
    std::vector<Pixel> m_tracks; ///< Coins that it lacks, and has seen go dark, if only through a wall.
    int m_leaderTeleports = 0;
};

} // namespace mazerace::bots
