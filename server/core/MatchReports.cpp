// What a match says of itself: who is in it, how they stand, and what is stored at its end.
#include "server/core/Match.hpp"

namespace mazerace::server {

protocol::Roster Match::roster() const {
    protocol::Roster roster{m_ticket.id, {}, protocol::seedCommitment(m_ticket.salt, m_ticket.seed)};
    for (const Racer& each : m_seats) {
        roster.racers.push_back(each.entrant.who);
    }
    return roster;
}

std::vector<protocol::Racer> Match::bots() const {
    std::vector<protocol::Racer> bots;
    for (const Racer& each : m_seats) {
        if (each.bot || each.ghost) {
            bots.push_back(each.entrant.who);
        }
    }
    return bots;
}

protocol::Scoreboard Match::scoreboard() const {
    protocol::Scoreboard board{m_world.tick, m_world.stage, {}, m_world.options.mode};
    for (const auto& [seat, score] : m_world.scores) {
        const Racer& each = m_seats.at(static_cast<std::size_t>(seat));
        board.rows.push_back({each.entrant.who, score});
    }
    return board;
}

void Match::settleRating(std::string unratedBecause, bool setsBests) {
    m_unratedBecause = std::move(unratedBecause);
    m_setsBests = setsBests;
}

bool Match::revealable() const {
    const Tile size = m_world.mask(0).size();
    return std::cmp_less(size.x * size.y, net::maxReliableBytes); // A tile takes a byte at least.
}

View Match::outcome() const {
    View view{.tuning = m_world.tuning, .stage = m_world.stage};
    for (const auto& [seat, score] : m_world.scores) {
        view.scores.push_back({seat, score});
    }
    return view;
}

protocol::Results Match::results(bool ofMatch) const {
    protocol::Results results{m_ticket.id, m_world.stage.floor, ofMatch};
    for (const Standing& standing : ofMatch ? m_mode->matchStandings(m_world) : m_mode->floorStandings(m_world)) {
        results.rows.push_back({m_seats.at(static_cast<std::size_t>(standing.seat)).entrant.who, standing});
    }
    if (ofMatch) {
        results.options = m_world.options;
        results.rulesVersion = m_mode->traits().rulesVersion;
        results.salt = m_ticket.salt;
        results.awards = m_awards.awards();
    }
    return results;
}

replay::MatchReport Match::end(replay::Ending ending) {
    film(true);
    m_replay.noteEnd(ending);

    replay::MatchReport report{.match = m_ticket.id,
                               .room = m_room,
                               .options = m_world.options,
                               .rulesVersion = m_mode->traits().rulesVersion,
                               .floorsPlayed = m_world.stage.floor,
                               .ticks = m_world.tick,
                               .ending = ending,
                               .unratedBecause = m_unratedBecause};
    for (const Standing& standing : m_mode->matchStandings(m_world)) {
        report.entrants.push_back(m_seats.at(static_cast<std::size_t>(standing.seat)).entrant);
        report.entrants.back().standing = standing;
        if (m_ticket.chosen || !m_setsBests) {
            report.entrants.back().feats.clear();
        }
    }
    return report;
}

std::vector<Status::Racer> Match::racerStatus() const {
    std::vector<Status::Racer> racers;
    for (const auto& walker : m_world.walkers) {
        const Racer& each = m_seats.at(static_cast<std::size_t>(walker.id));
        if (each.gone) {
            continue;
        }
        racers.push_back({each.entrant.who.name, each.entrant.who.livery, each.entrant.bot,
                          each.remote || each.bot || each.ghost, m_world.scores.at(walker.id).points});
    }
    std::ranges::stable_sort(racers, std::greater<>(), &Status::Racer::points);
    return racers;
}

} // namespace mazerace::server
