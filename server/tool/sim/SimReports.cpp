#include "server/tool/sim/SimReports.hpp"

#include "common/base/Text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <map>

namespace mazerace::tool {
namespace {

/// If nobody scores, nobody wins.
bool won(const Standing& standing) {
    return standing.place == 1 && standing.points > 0;
}

nlohmann::ordered_json floorsAsJson(const SimMatch& match) {
    auto floors = nlohmann::ordered_json::array();
    std::map<Seat, int> pointsBefore;
    for (const SimMatch::Floor& floor : match.floors) {
        auto rows = nlohmann::ordered_json::array();
        for (const Standing& standing : floor.standings) {
            rows.push_back({{"seat", standing.seat},
                            {"place", standing.place},
                            {"points", standing.points - std::exchange(pointsBefore[standing.seat], standing.points)},
                            {"coins", standing.coins},
                            {"finish_ticks", nullptr}});
            if (standing.finishTicks) {
                rows.back()["finish_ticks"] = *standing.finishTicks;
            }
        }
        floors.push_back({{"floor", floors.size() + 1}, {"ticks", floor.ticks}, {"players", rows}});
    }
    return floors;
}

} // namespace

std::string simMatchAsJson(const SimMatch& match, const std::vector<SimPlayer>& players) {
    auto rows = nlohmann::ordered_json::array();
    for (const Standing& standing : match.standings) {
        rows.push_back({{"seat", standing.seat},
                        {"skill", players.at(static_cast<std::size_t>(standing.seat)).label()},
                        {"place", standing.place},
                        {"points", standing.points},
                        {"floors_finished", standing.floorsFinished},
                        {"won_game", standing.wonGame},
                        {"won", won(standing)}});
        if (!standing.ending.empty()) {
            rows.back()["ending"] = standing.ending;
        }
    }
    const nlohmann::ordered_json line{{"seed", match.seed}, {"mode", match.mode}, {"ticks", match.ticks},
                                      {"hash", match.hash}, {"players", rows},    {"floors", floorsAsJson(match)}};
    // A command need not be UTF-8.
    return line.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

void SimSummary::add(const SimMatch& match) {
    if (m_matches++ == 0) {
        m_firstSeed = match.seed;
        m_seats.resize(match.standings.size());
    }
    m_floors += std::ssize(match.floors);
    m_ticks += match.ticks;
    for (const Standing& standing : match.standings) {
        Sums& sums = m_seats.at(static_cast<std::size_t>(standing.seat));
        sums.wins += won(standing) ? 1 : 0;
        sums.places += standing.place;
        sums.points += standing.points;
        sums.floorsFinished += standing.floorsFinished;
    }
}

std::string SimSummary::asTable(const std::vector<SimPlayer>& players, Duration taken) const {
    constexpr std::size_t longestLabel = 80;
    if (m_matches == 0) {
        return {};
    }
    const auto ratio = [](std::int64_t sum, std::int64_t count) {
        return static_cast<double>(sum) / static_cast<double>(count);
    };
    std::string table = "Seat     Wins  Mean place  Mean points  Floors finished  Player\n";
    for (std::size_t seat = 0; seat < m_seats.size(); ++seat) {
        const Sums& sums = m_seats[seat];
        table +=
            fmt::format("{:>4}  {:>7}  {:>10.2f}  {:>11.1f}  {:>14.1f}%  {}\n", seat, sums.wins,
                        ratio(sums.places, m_matches), ratio(sums.points, m_matches),
                        100 * ratio(sums.floorsFinished, m_floors), cleanText(players[seat].label(), longestLabel));
    }
    const double seconds = toSeconds(std::max(taken, Duration(1)));
    return table + fmt::format("\n{} in {:.2f} s, {:.0f} times as fast as real time. The {} was {}.\n",
                               m_matches == 1 ? "1 match" : fmt::format("{} matches", m_matches), seconds,
                               ratio(m_ticks, ticksPerSecond) / seconds, m_matches == 1 ? "seed" : "first seed",
                               m_firstSeed);
}

} // namespace mazerace::tool
