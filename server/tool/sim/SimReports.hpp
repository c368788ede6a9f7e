// What sim prints on stdout.
#pragma once

#include "server/tool/sim/SimMatch.hpp"
#include "server/tool/sim/SimPlayers.hpp"

namespace mazerace::tool {

/// One line, without its line break.
std::string simMatchAsJson(const SimMatch& match, const std::vector<SimPlayer>& players);

class SimSummary {
public:
    void add(const SimMatch& match);

    /// Empty if no match was added.
    std::string asTable(const std::vector<SimPlayer>& players, Duration taken) const;

private:
    struct Sums {
        std::int64_t wins = 0;
        std::int64_t places = 0;
        std::int64_t points = 0;
        std::int64_t floorsFinished = 0;
    };

    std::vector<Sums> m_seats;
    std::string m_firstSeed;
    std::int64_t m_matches = 0;
    std::int64_t m_floors = 0;
    std::int64_t m_ticks = 0;
};

} // namespace mazerace::tool
