#include "server/core/rooms/RoomMatch.hpp"

#include "server/core/match/MatchReports.hpp"
#include "server/core/match/SoloSaves.hpp"
#include "server/core/rooms/RoomLog.hpp"
#include "server/core/rooms/RoomOptions.hpp"

#include <fmt/core.h>

namespace mazerace::server {
namespace {

/// Whether the floor is small enough to be worth trying to send whole.
bool isRevealable(const World& world) {
    const Tile size = world.mask(0).size();
    return std::cmp_less(size.x * size.y, net::maxReliableBytes); // A tile takes a byte at least.
}

} // namespace

RoomMatch::RoomMatch(std::unique_ptr<Match> match, std::string label, const RoomSettings& settings,
                     RoomMembers& members, Outbox& outbox)
    : m_match(std::move(match)),
      m_label(std::move(label)),
      m_settings(&settings),
      m_members(&members),
      m_outbox(&outbox) {}

bool RoomMatch::start(const Offload& offload) {
    if (savesRuns(*m_settings)) {
        m_match->allowSaves();
    }
    const bool seated = seatReadyMembers();
    m_match->settleRating(whyUnrated(*m_settings, *m_members), whyNoBests(*m_settings).empty());
    if (!m_settings->resumedRun) { // A save has its own.
        seatBots();
    }
    if (!m_match->floorRunning()) {
        announceFloorEnd(offload);
    }
    broadcast(m_match->roster());
    note("match_began", fmt::format("match {} started with {} racers", m_match->id(), m_match->racerCount()),
         {{"mode", m_settings->match.mode}, {"racers", m_match->racerCount()}});
    return seated;
}

bool RoomMatch::seatReadyMembers() {
    // By name and key rather than by arrival, so that the order of joining changes nothing.
    std::map<PlayerId, Member*> waiting;
    for (Member& member : *m_members) {
        if (member.peer && member.ready && !member.seat) {
            waiting[member.id] = &member;
        }
    }
    bool seated = false;
    for (const auto& [id, member] : waiting) {
        if (!m_match->hasSeat()) {
            break;
        }
        member->seat = m_match->reseatPlayer(id.identity);
        if (!member->seat) {
            member->seat = m_match->addPlayer(member->who, id.identity, member->bot, member->ownName);
        }
        member->lastResults.reset();
        m_match->connect(*member->seat, *member->peer, member->inputs);
        // In a rated match the bots are rivals, which a latecomer must not be able to take away.
        if (const std::vector<Seat> bots = m_match->seats().botSeats();
            !m_match->unratedBecause().empty() && bots.size() > m_members->bots(*m_settings).size()) {
            m_match->removeBot(bots.back());
        }
        seated = true;
    }
    return seated;
}

void RoomMatch::seatBots() {
    auto ghost = m_settings->ghosts.begin();
    for (protocol::Racer& bot : m_members->bots(*m_settings)) {
        if (bot.ghost) {
            m_match->addGhost(std::move(bot), *ghost++);
        } else {
            m_match->addBot(std::move(bot), m_settings->botSkill);
        }
    }
}

void RoomMatch::reconnect(const Member& member) {
    const PeerId peer = *member.peer;
    m_match->connect(*member.seat, peer, member.inputs);
    m_outbox->tell(peer, m_match->roster());
    if (!m_reveal.empty()) {
        m_outbox->tellAll({&peer, 1}, m_reveal);
    }
}

bool RoomMatch::step(const Offload& offload) {
    bool seated = false;
    for (const Event& event : m_match->step()) {
        if (event.kind == event::floorStarted) {
            m_comingRecap.reset();
            m_reveal = Bytes();
            seated = seatReadyMembers() || seated;
            broadcast(m_match->roster());
        } else if (event.kind == event::floorEnded) {
            announceFloorEnd(offload);
        } else if ((event.kind == event::finished || event.kind == event::checkpoint) && savesRuns(*m_settings) &&
                   m_members->size() > 0 && m_members->begin()->seat == event.seat) {
            saveRun(*m_match, replay::RunUpdate::Kind::Checkpoint, *m_settings);
        } else if (event.kind == event::matchEnded) {
            announceResults();
        }
    }
    if (!m_match->world().over) {
        announceReveal();
        if (const std::optional<protocol::GoingOn> going = m_match->takeGoingOn()) {
            broadcast(*going);
        }
    }
    return seated;
}

void RoomMatch::callOff(const std::string& identity) {
    m_match->callOff(identity);
    tellResults(m_match->results(true));
}

replay::MatchReport RoomMatch::end(replay::Ending ending) {
    if (ending != replay::Ending::Finished) {
        if (savesRuns(*m_settings)) {
            saveRun(*m_match, replay::RunUpdate::Kind::PutAside, *m_settings);
        }
        const std::string how(replay::nameOf(ending));
        const int floor = m_match->world().stage.floor;
        note("match_ended", fmt::format("match {} was {} on floor {}", m_match->id(), how, floor),
             {{"ending", how}, {"floor", floor}});
    }
    replay::MatchReport report = m_match->end(ending);
    if (savesRuns(*m_settings)) {
        endRun(report, *m_settings);
    }
    return report;
}

void RoomMatch::announceFloorEnd(const Offload& offload) {
    announceResults();
    if (isRevealable(m_match->world())) {
        m_comingRecap.emplace(
            offload, [rules = &m_settings->mode(), reveal = m_match->reveal(), view = outcomeOf(m_match->world())] {
                return Recap{protocol::encode(reveal), rules->merits(reveal.record, view)};
            });
    }
}

void RoomMatch::tellResults(protocol::Results results) {
    const auto tell = [&](Member& member) {
        results.yourSeat = member.seat;
        if (member.seat) {
            member.lastResults = std::make_unique<protocol::Results>(results);
        }
        if (member.peer && !(results.matchOver && m_settings->heat)) { // They hold the seed: see Room::releaseHeat().
            m_outbox->tell(*member.peer, results);
        }
    };
    std::ranges::for_each(*m_members, tell);
    std::ranges::for_each(m_members->leavers(), tell);
}

void RoomMatch::announceResults() {
    const protocol::Results results = m_match->results(m_match->world().over);
    tellResults(results);
    if (results.matchOver) {
        const auto& [first, standing] = results.rows.at(0);
        const std::string outcome = standing.points > 0
                                        ? fmt::format("\"{}\" won with {} points", first.name, standing.points)
                                        : "nobody scored";
        const std::string seed = m_settings->secretMazes() ? "" : results.options.seed;
        note("match_ended",
             fmt::format("match {} ended on floor {}: {}{}", results.match, results.floor, outcome,
                         seed.empty() ? "" : "; the seed was " + seed),
             {{"ending", std::string(replay::nameOf(replay::Ending::Finished))},
              {"floor", results.floor},
              {"winner", standing.points > 0 ? first.name : ""},
              {"points", standing.points},
              {"seed", seed}});
    }
}

void RoomMatch::announceReveal() {
    if (m_comingRecap && m_comingRecap->done()) {
        Recap recap = std::exchange(m_comingRecap, std::nullopt)->take();
        m_match->credit(recap.merits);
        // That of a vast floor can be too large, and the race goes on without it.
        if (recap.reveal.size() <= net::maxReliableBytes && !m_settings->secretMazes()) {
            m_reveal = std::move(recap.reveal);
            m_outbox->tellAll(m_members->peers(), m_reveal);
        }
    }
}

void RoomMatch::broadcast(const protocol::Notice& notice) {
    m_outbox->tellAll(m_members->peers(), protocol::encode(notice));
}

void RoomMatch::note(const char* event, std::string_view text, const LogLine::Fields& fields) {
    m_outbox->note(roomLogLine(m_label, m_match.get(), event, text, fields));
}

} // namespace mazerace::server
