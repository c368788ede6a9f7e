#include "server/core/match/MatchReports.hpp"

namespace mazerace::server {

protocol::Scoreboard scoreboardOf(const World& world, const MatchSeats& seats) {
    protocol::Scoreboard board{world.tick, world.stage, {}, world.options.mode};
    for (const auto& [seat, score] : world.scores) {
        board.rows.push_back({seats.at(seat).entrant.who, score});
    }
    return board;
}

std::vector<ServerStatus::Racer> racerStatusOf(const World& world, const MatchSeats& seats) {
    std::vector<ServerStatus::Racer> racers;
    for (const auto& walker : world.walkers) {
        const Occupant& each = seats.at(walker.id);
        if (each.gone) {
            continue;
        }
        racers.push_back({each.entrant.who.name, each.entrant.who.livery, each.entrant.bot,
                          each.inputs || each.bot || each.ghost, world.scores.at(walker.id).points});
    }
    std::ranges::stable_sort(racers, std::greater<>(), &ServerStatus::Racer::points);
    return racers;
}

View outcomeOf(const World& world) {
    View view{.tuning = world.tuning, .stage = world.stage};
    for (const auto& [seat, score] : world.scores) {
        view.scores.push_back({seat, score});
    }
    return view;
}

} // namespace mazerace::server
