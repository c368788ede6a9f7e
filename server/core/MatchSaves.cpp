// The part of a Match that puts it aside, and takes it up again.
#include "server/core/Match.hpp"

namespace mazerace::server {

replay::Save Match::save() const {
    replay::Save save{{m_world, m_trails.record(m_world).trails},
                      {},
                      m_ticket.salt,
                      m_ticket.chosen,
                      m_replay.bookmark(),
                      m_filmer.unfilmed()};
    // Another thread may be at work on these, so whoever resumes must have their own.
    save.world.nextFloor = nullptr;
    save.world.task = nullptr;
    for (const Racer& each : m_seats) {
        save.seats.push_back({each.entrant.who, each.skill ? std::string(bots::describe(*each.skill).name) : ""});
    }
    return save;
}

Match::Match(const replay::Save& save, protocol::MatchId id)
    : m_mode(findMode(save.world.options.mode)),
      m_ticket{.id = id, .seed = save.world.options.seed, .salt = save.salt, .chosen = save.seedChosen},
      m_world(save.world),
      m_replay(save.recording) {
    enterFloor(stage(m_world, id, m_filming));
    m_filmer.note(save.unfilmed);
    m_trails.resume({.floor = m_world.stage.floor, .trails = save.trails});
    for (const auto& [who, skillName] : save.seats) {
        const auto seat = static_cast<Seat>(m_seats.size());
        m_seats.push_back({{.who = who, .bot = !skillName.empty()}});
        if (skillName.empty()) {
            m_vacantSeat = seat;
        } else {
            const auto* known = std::ranges::find(bots::skillNames, skillName, &bots::SkillName::name);
            giveBrain(seat, known != bots::skillNames.end() ? known->skill : bots::Skill::Normal);
        }
        if (const auto trail = save.trails.find(seat); trail != save.trails.end()) {
            m_vision.retrace(seat, trail->second);
        }
    }
}

std::optional<Seat> Match::reseatPlayer(std::string identity) {
    if (m_vacantSeat) {
        racer(*m_vacantSeat).entrant.identity = std::move(identity);
    }
    return std::exchange(m_vacantSeat, std::nullopt);
}

} // namespace mazerace::server
