#include "server/core/Room.hpp"

#include <fmt/core.h>

namespace mazerace::server {

Room::Room(std::string name, std::string label, RoomSettings settings)
    : m_name(std::move(name)),
      m_label(std::move(label)),
      m_settings(std::move(settings)),
      m_gallery(m_settings.spectating) {}

void Room::note(std::string_view text) {
    m_outbox.note(fmt::format("[{}] {}", m_label, text));
}

Status::Room Room::status() const {
    Status::Room status{.mode = m_settings.match.mode,
                        .seats = m_settings.seats,
                        .players = static_cast<int>(peers().size()),
                        .spectators = spectatorCount(),
                        .matchRunning = m_match != nullptr,
                        .floor = m_match ? m_match->world().stage.floor : 0,
                        .floorCount = m_settings.match.floors};
    if (isPrivate()) {
        return status;
    }
    status.name = m_name;
    if (m_match) {
        status.racers = m_match->racerStatus();
    }
    for (const Member& member : m_lineup) {
        if (!member.seat) {
            status.racers.push_back({member.who.name, member.who.livery, member.bot, member.peer.has_value()});
        }
    }
    return status;
}

protocol::RoomList::Room Room::listing() const {
    return {m_name, m_settings.match.mode, m_lineup.size(), m_settings.seats, m_match != nullptr, spectatorCount()};
}

std::optional<std::string> Room::nameOf(PeerId peer) const {
    const auto member = std::ranges::find(m_lineup, std::optional(peer), &Member::peer);
    return member != m_lineup.end() ? std::optional(member->who.name) : std::nullopt;
}

void Room::join(const Arrival& arrival, Time now) {
    if (arrival.spectator) {
        m_gallery.admit({arrival.peer, arrival.caster}, arrival.name);
        m_stateChanged = true;
        note(fmt::format("\"{}\" came to watch, with identity {}", arrival.name, arrival.id.identity));
        return;
    }
    Member& member = m_lineup.add(arrival, m_match ? m_match->roster().racers : std::vector<protocol::Racer>{});
    member.ready = member.ready || m_match; // Whoever walks in on a match has come to play it.
    m_lastJoin = now;
    m_stateChanged = true;
    note(fmt::format("\"{}\" joined, with identity {}", member.who.name, arrival.id.identity));
}

std::optional<PeerId> Room::rejoin(const Arrival& arrival) {
    Member& member = *m_lineup.find(arrival.id);
    const std::optional<PeerId> replaced = std::exchange(member.peer, arrival.peer);
    member.ready = member.ready || arrival.ready;
    member.caster = arrival.caster;
    if (member.lastResults) {
        m_outbox.tell(arrival.peer, *member.lastResults);
    }
    if (member.seat) {
        m_match->connect(*member.seat, arrival.peer);
        m_outbox.tell(arrival.peer, m_match->roster());
    }
    m_stateChanged = true;
    note(fmt::format("\"{}\" rejoined", member.who.name));
    return replaced;
}

void Room::leave(PeerId peer) {
    if (!m_gallery.dismiss(peer, m_outbox)) {
        remove(m_lineup.at(peer));
    }
    m_stateChanged = true;
}

void Room::remove(const Member& leaver) {
    note(fmt::format("\"{}\" left", leaver.who.name));
    if (leaver.seat) {
        m_match->remove(*leaver.seat);
    }
    m_lineup.remove(leaver);
    m_stateChanged = true;
}

void Room::lose(PeerId peer, Time now) {
    if (m_gallery.nameOf(peer) != nullptr) {
        leave(peer);
        return;
    }
    Member& member = m_lineup.at(peer);
    member.peer.reset();
    member.lostAt = now;
    if (member.seat) {
        m_match->disconnect(*member.seat);
    }
    m_stateChanged = true;
    note(fmt::format("\"{}\" lost the connection; the place is kept", member.who.name));
}

void Room::setReady(PeerId peer, bool ready) {
    // A racer's answer to the last lobby may cross with the start of the match.
    if (Member& member = m_lineup.at(peer); !member.seat && std::exchange(member.ready, ready) != ready) {
        m_stateChanged = true;
    }
}

Result<> Room::setOptions(PeerId peer, const protocol::RoomOptions& options) {
    if (!m_lineup.isLeader(peer) || m_match) {
        return mazerace::failure("only the room's leader can change its options, between matches");
    }
    return withOptions(m_settings, m_lineup, options).map([&](RoomSettings changed) {
        m_settings = std::move(changed);
        m_stateChanged = true;
    });
}

void Room::handleInputs(PeerId peer, const protocol::InputBatch& batch) {
    if (const std::optional<Seat> seat = m_lineup.at(peer).seat) {
        m_match->handleInputs(*seat, batch);
    }
}

void Room::tick(Time now) {
    const auto overdue = std::ranges::find_if(
        m_lineup, [&](const Member& member) { return !member.peer && now - member.lostAt >= protocol::rejoinTime; });
    if (overdue != m_lineup.end()) {
        remove(*overdue);
    }
    if (empty()) {
        interrupt(replay::Ending::Abandoned);
    } else if (m_match) {
        stepMatch();
    } else if (m_ticket) {
        startMatch(*std::exchange(m_ticket, std::nullopt));
    }
    showAudience();
    if (m_stateChanged && m_announcements.take(now)) {
        announceState(now);
    }
}

bool Room::wantsToStart(Time now) {
    if (m_match) {
        return false;
    }
    const auto present = std::ranges::count_if(m_lineup, [](const Member& member) { return member.peer.has_value(); });
    const auto ready =
        std::ranges::count_if(m_lineup, [](const Member& member) { return member.peer && member.ready; });
    if (present < m_settings.minPlayers || 2 * ready < present) {
        m_startsAnywayAt.reset();
        return false;
    }
    m_startsAnywayAt = m_startsAnywayAt.value_or(now + patience);
    return (ready == present && now - m_lastJoin >= settleTime) || now >= *m_startsAnywayAt;
}

void Room::startMatch(MatchTicket ticket) {
    m_startsAnywayAt.reset();
    if (!m_settings.ghosts.empty()) {
        ticket.seed = m_settings.match.seed;
    }
    m_match = std::make_unique<Match>(mode(), m_settings.match, std::move(ticket), isPrivate() ? "" : m_name);
    seatReadyMembers();
    auto ghost = m_settings.ghosts.begin();
    for (protocol::Racer& bot : m_lineup.bots(m_settings)) {
        if (bot.ghost) {
            m_match->addGhost(std::move(bot), *ghost++);
        } else {
            m_match->addBot(std::move(bot), m_settings.botSkill);
        }
    }
    broadcast(m_match->roster());
    note(fmt::format("match {} started with {} racers", m_match->id(), m_match->racerCount()));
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
        member->seat = m_match->addPlayer(member->who, id.identity, member->bot);
        member->lastResults.reset();
        m_match->connect(*member->seat, *member->peer);
        if (const std::vector<Seat> bots = m_match->botSeats();
            !bots.empty() && bots.size() > m_lineup.bots(m_settings).size()) {
            m_match->remove(bots.back());
        }
        m_stateChanged = true;
    }
}

void Room::stepMatch() {
    for (const Event& event : m_match->step()) {
        if (event.kind == Event::Kind::FloorStarted) {
            seatReadyMembers();
            broadcast(m_match->roster());
        } else if (event.kind == Event::Kind::FloorEnded) {
            announceResults();
            if (m_match->revealable()) {
                broadcast(m_match->reveal());
            }
        } else if (event.kind == Event::Kind::MatchEnded) {
            announceResults();
        }
    }
    if (m_match->world().over) {
        endMatch(replay::Ending::Finished);
    } else {
        m_match->sendSnapshots(m_outbox);
        collectRecording();
    }
}

void Room::interrupt(replay::Ending ending) {
    // Once the last floor has ended the result is settled, and only its display is cut short.
    const auto settled = [&](const World& world) {
        return world.stage.isLastFloor() && world.tick >= world.stage.endsAt;
    };
    while (m_match && settled(m_match->world())) {
        stepMatch();
    }
    if (m_match) {
        note(fmt::format("match {} was {} on floor {}", m_match->id(), replay::nameOf(ending),
                         m_match->world().stage.floor));
        endMatch(ending);
    }
}

void Room::endMatch(replay::Ending ending) {
    replay::MatchReport report = m_match->end(ending);
    collectRecording();
    if (mode().listed()) {
        m_outbox.errands.emplace_back(std::move(report));
    }
    for (Member& member : m_lineup) {
        member.ready = member.ready && !member.seat;
        member.seat.reset();
    }
    m_match.reset();
    m_stateChanged = true;
}

void Room::announceResults() {
    protocol::Results results = m_match->results(m_match->world().over);
    for (Member& member : m_lineup) {
        results.yourSeat = member.seat;
        if (member.seat) {
            member.lastResults = results;
        }
        if (member.peer) {
            m_outbox.tell(*member.peer, results);
        }
    }
    if (results.matchOver) {
        const protocol::Results::Row& winner = results.rows.at(0);
        note(fmt::format("match {} ended on floor {}: \"{}\" won with {} points; the seed was {}", results.match,
                         results.floor, winner.racer.name, winner.standing.points, results.options.seed));
    }
}

void Room::announceState(Time now) {
    m_stateChanged = false;
    const std::vector<PeerId> present = peers();
    protocol::RoomState state{.room = m_name,
                              .playersNeeded = std::max(0, m_settings.minPlayers - static_cast<int>(present.size())),
                              .matchRunning = m_match != nullptr,
                              .isPrivate = isPrivate(),
                              .seats = m_settings.seats,
                              .options = options(),
                              .spectators = spectatorCount() + static_cast<int>(m_waitingCount),
                              .watched = m_match && m_match->watched()};
    for (const PeerId peer : present) {
        const Member& member = m_lineup.at(peer);
        state.members.push_back(
            {member.who.name, false, member.ready, false, peer == present.front(), member.who.livery});
        if (!member.ready && m_startsAnywayAt) {
            state.startsInSeconds = std::chrono::ceil<std::chrono::seconds>(*m_startsAnywayAt - now).count();
        }
    }
    for (const protocol::Racer& bot : m_lineup.bots(m_settings)) {
        state.members.push_back({.name = bot.name, .ready = true, .bot = true, .livery = bot.livery});
    }
    for (std::size_t index = 0; index < present.size(); ++index) {
        const Member& member = m_lineup.at(present[index]);
        state.members[index].you = true;
        state.delayed = !member.seat && m_gallery.seesLate({present[index], member.caster});
        m_outbox.tell(present[index], state);
        state.members[index].you = false;
    }
    state.spectating = true;
    std::map<bool, std::vector<PeerId>> byDelay;
    for (const Viewer& viewer : m_gallery.spectators()) {
        byDelay[m_gallery.seesLate(viewer)].push_back(viewer.peer);
    }
    for (const auto& [delayed, viewers] : byDelay) {
        state.delayed = delayed;
        m_outbox.tellAll(viewers, protocol::encode(state));
    }
}

void Room::broadcast(const protocol::Notice& notice) {
    // Only the reveal of a vast floor can be too large, and the race goes on without it.
    if (const Bytes bytes = protocol::encode(notice); bytes.size() <= net::maxReliableBytes) {
        m_outbox.tellAll(peers(), bytes);
    }
}

} // namespace mazerace::server
