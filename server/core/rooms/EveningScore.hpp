// A room's score over all its matches. Modes count points on different scales, so this counts places: a point for each
// racer who was beaten. A player who leaves and comes back still has theirs.
#pragma once

#include "common/replay/MatchReport.hpp"

#include <map>

namespace mazerace::server {

class EveningScore {
public:
    static constexpr std::size_t maxRacers = 256; ///< Past this, whoever has not raced for longest is forgotten.

    void add(std::span<const replay::ReportedPlayer> entrants);
    int matches() const { return m_matches; }
    /// The server's own bots have no identity.
    protocol::EveningTotal totalOf(const std::string& identity, const std::string& name) const;

private:
    struct Entry {
        protocol::EveningTotal total;
        int lastMatch = 0;
    };

    std::map<std::pair<std::string, std::string>, Entry> m_entries;
    int m_matches = 0;
};

} // namespace mazerace::server
