#include "server/core/rooms/EveningScore.hpp"

namespace mazerace::server {

void EveningScore::add(std::span<const replay::ReportedPlayer> entrants) {
    m_matches = std::min(m_matches + 1, protocol::maxEveningCount);
    for (const replay::ReportedPlayer& entrant : entrants) {
        const Standing& own = entrant.standing;
        const auto beaten =
            std::ranges::count_if(entrants, [&](const auto& rival) { return rival.standing.place > own.place; });
        Entry& entry = m_entries[{entrant.identity, entrant.who.name}];
        entry.total.points = std::min(entry.total.points + static_cast<int>(beaten), protocol::maxEveningCount);
        entry.total.wins = std::min(entry.total.wins + (own.place == 1 && own.points > 0 ? 1 : 0), m_matches);
        entry.lastMatch = m_matches;
    }
    while (m_entries.size() > maxRacers) {
        m_entries.erase(std::ranges::min_element(m_entries, {}, [](const auto& row) { return row.second.lastMatch; }));
    }
}

protocol::EveningTotal EveningScore::totalOf(const std::string& identity, const std::string& name) const {
    const auto found = m_entries.find({identity, name});
    return found != m_entries.end() ? found->second.total : protocol::EveningTotal{};
}

} // namespace mazerace::server
