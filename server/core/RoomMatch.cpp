// The part of a Room that runs its match.
#include "server/core/Room.hpp"

#include <fmt/core.h>

namespace mazerace::server {

void Room::prepareMatch(MatchTicket ticket, const Offload& offload) {
    m_startsAnywayAt.reset();
    if (const auto run = m_settings.resumedRun) {
        m_comingMatch.emplace(offload, [run, id = ticket.id] { return std::make_unique<Match>(*run, id); });
        return;
    }
    if (!m_settings.ghosts.empty() || isDaily()) {
        ticket.seed = m_settings.match.seed;
    }
    m_comingMatch.emplace(
        offload, [rules = &mode(), options = fittedToMode(m_settings.match), ticket = std::move(ticket),
                  room = isPrivate() ? "" : m_name] { return std::make_unique<Match>(*rules, options, ticket, room); });
}

void Room::startMatch(std::unique_ptr<Match> match, const Offload& offload) {
    // They may all have gone while the first floor was being made.
    if (std::ranges::none_of(m_lineup, [](const Member& member) { return member.peer && member.ready; })) {
        return;
    }
    m_match = std::move(match);
    ++m_counts.matchesStarted;
    if (savesRuns()) {
        m_match->allowSaves();
    }
    m_gallery.showAllLive(m_settings.liveSpectators(), m_outbox);
    seatReadyMembers();
    m_match->settleRating(whyUnrated(m_settings, m_lineup), whyNoBests(m_settings).empty());
    const bool resumed = std::exchange(m_settings.resumedRun, nullptr) != nullptr;
    auto ghost = m_settings.ghosts.begin();
    for (protocol::Racer& bot : resumed ? std::vector<protocol::Racer>{} : m_lineup.bots(m_settings)) {
        if (bot.ghost) {
            m_match->addGhost(std::move(bot), *ghost++);
        } else {
            m_match->addBot(std::move(bot), m_settings.botSkill);
        }
    }
    if (!m_match->floorRunning()) {
        announceFloorEnd(offload);
    }
    broadcast(m_match->roster());
    note("match_began", fmt::format("match {} started with {} racers", m_match->id(), m_match->racerCount()),
         {{"mode", m_settings.match.mode}, {"racers", m_match->racerCount()}});
}

void Room::seatReadyMembers() {
    // By name and key rather than by arrival, so that the order of joining changes nothing.
    std::map<PlayerId, Member*> waiting;
    for (Member& member : m_lineup) {
        if (member.peer && member.ready && !member.seat) {
            waiting[member.id] = &member;
        }
    }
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
        if (const std::vector<Seat> bots = m_match->botSeats();
            !m_match->unratedBecause().empty() && bots.size() > m_lineup.bots(m_settings).size()) {
            m_match->removeBot(bots.back());
        }
        m_stateChanged = true;
    }
}

void Room::stepMatch(const Offload& offload) {
    if (!m_match->prepareStep(offload)) {
        ++m_counts.heldTicks;
        return;
    }
    for (const Event& event : m_match->step()) {
        if (event.kind == event::floorStarted) {
            m_comingRecap.reset();
            m_reveal = Bytes();
            seatReadyMembers();
            broadcast(m_match->roster());
        } else if (event.kind == event::floorEnded) {
            announceFloorEnd(offload);
        } else if ((event.kind == event::finished || event.kind == event::checkpoint) && savesRuns() && !empty() &&
                   m_lineup.begin()->seat == event.seat) {
            saveRun(replay::RunNews::Kind::Checkpoint);
        } else if (event.kind == event::matchEnded) {
            announceResults();
        }
    }
    if (m_match->world().over) {
        endMatch(replay::Ending::Finished);
        return;
    }
    announceReveal();
    if (const std::optional<protocol::GoingOn> going = m_match->takeGoingOn()) {
        broadcast(*going);
    }
    collectRecording();
}

void Room::goOn(PeerId peer, const protocol::GoOn& request) {
    if (const std::optional<Seat> seat = m_lineup.at(peer).seat) {
        m_match->goOn(*seat, request);
    }
}

void Room::restartDaily(PeerId peer) {
    // One that is decided is played out, and announces its own results.
    if (m_match && !m_match->decided()) {
        m_outbox.tell(peer, m_match->results(true));
    }
    interrupt(replay::Ending::Abandoned);
    setReady(peer, true);
}

void Room::announceFloorEnd(const Offload& offload) {
    announceResults();
    if (m_match->revealable()) {
        m_comingRecap.emplace(offload, [rules = &mode(), reveal = m_match->reveal(), view = m_match->outcome()] {
            return Recap{protocol::encode(reveal), rules->merits(reveal.record, view)};
        });
    }
}

void Room::saveRun(replay::RunNews::Kind kind) {
    const World& world = m_match->world();
    const bool begun = world.stage.floor > 1 || world.tick > world.stage.startsAt;

    const bool lost = !m_match->floorRunning() && std::ranges::none_of(world.scores, [](const auto& row) {
        return row.component.finishedAt.has_value();
    });
    if (lost) {
        m_settings.keepRun({replay::RunNews::Kind::Lost});
    } else if (begun && world.walkers.size() == world.scores.size()) {
        const replay::Save save = m_match->save();
        m_settings.keepRun({kind, &save});
    }
}

void Room::interrupt(replay::Ending ending) {
    callOffStart();
    while (m_match && m_match->decided()) {
        stepMatch({});
    }
    if (m_match) {
        if (savesRuns()) {
            saveRun(replay::RunNews::Kind::PutAside);
        }
        const std::string how(replay::nameOf(ending));
        const int floor = m_match->world().stage.floor;
        note("match_ended", fmt::format("match {} was {} on floor {}", m_match->id(), how, floor),
             {{"ending", how}, {"floor", floor}});
        endMatch(ending);
    }
}

void Room::endMatch(replay::Ending ending) {
    replay::MatchReport report = m_match->end(ending);
    collectRecording();
    const auto wonByPlayer = [](const replay::Entrant& entrant) {
        return !entrant.bot && entrant.standing.finishTicks;
    };
    if (savesRuns() && ending == replay::Ending::Finished) {
        using Kind = replay::RunNews::Kind;
        m_settings.keepRun({std::ranges::any_of(report.entrants, wonByPlayer) ? Kind::Won : Kind::Lost});
    }
    if (savesRuns() && ending != replay::Ending::Finished) {
        report.unratedBecause = "it was put aside";
    }
    if (isDaily()) {
        keepOnlyDailyTimes(report);
    }
    report.roomKey = isPrivate() ? replay::roomKeyOf(m_name) : "";
    if (mode().traits().listed) {
        m_outbox.errands.emplace_back(std::move(report));
    }
    m_lineup.endMatch();
    m_match.reset();
    m_comingRecap.reset();
    m_reveal = Bytes();
    m_stateChanged = true;
}

void Room::announceResults() {
    protocol::Results results = m_match->results(m_match->world().over);
    const auto tell = [&](Member& member) {
        results.yourSeat = member.seat;
        if (member.seat) {
            member.lastResults = std::make_unique<protocol::Results>(results);
        }
        if (member.peer) {
            m_outbox.tell(*member.peer, results);
        }
    };
    std::ranges::for_each(m_lineup, tell);
    std::ranges::for_each(m_lineup.leavers(), tell);
    if (results.matchOver) {
        const auto& [first, standing] = results.rows.at(0);
        const std::string outcome = standing.points > 0
                                        ? fmt::format("\"{}\" won with {} points", first.name, standing.points)
                                        : "nobody scored";
        note("match_ended",
             fmt::format("match {} ended on floor {}: {}; the seed was {}", results.match, results.floor, outcome,
                         results.options.seed),
             {{"ending", std::string(replay::nameOf(replay::Ending::Finished))},
              {"floor", results.floor},
              {"winner", standing.points > 0 ? first.name : ""},
              {"points", standing.points},
              {"seed", results.options.seed}});
    }
}

void Room::announceReveal() {
    if (m_comingRecap && m_comingRecap->done()) {
        Recap recap = std::exchange(m_comingRecap, std::nullopt)->take();
        m_match->credit(recap.merits);
        // That of a vast floor can be too large, and the race goes on without it.
        if (recap.reveal.size() <= net::maxReliableBytes) {
            m_reveal = std::move(recap.reveal);
            m_outbox.tellAll(peers(), m_reveal);
        }
    }
}

} // namespace mazerace::server
