#include "server/core/Room.hpp"

#include "common/maze/Generators.hpp"

#include <fmt/core.h>

namespace mazerace::server {

Room::Room(std::string name, bool isPrivate, RoomSettings settings, TicketOffice& tickets, Outbox& outbox)
    : m_name(std::move(name)),
      m_private(isPrivate),
      m_settings(std::move(settings)),
      m_tickets(&tickets),
      m_outbox(&outbox) {}

protocol::RoomList::Room Room::listing() const {
    return {m_name, m_settings.match.mode, m_lineup.size(), m_settings.seats, m_match != nullptr};
}

void Room::join(const Arrival& arrival, Time now) {
    Member& member = m_lineup.add(arrival, m_match ? m_match->roster().racers : std::vector<protocol::Racer>{});
    member.ready = member.ready || m_match; // Whoever walks in on a match has come to play it.
    m_lastJoin = now;
    m_stateChanged = true;
    m_outbox->note(fmt::format("[{}] \"{}\" joined, with identity {}", m_name, member.who.name,
                               net::fingerprint(arrival.id.identity)));
}

std::optional<PeerId> Room::rejoin(const Arrival& arrival) {
    Member& member = *m_lineup.find(arrival.id);
    const std::optional<PeerId> replaced = std::exchange(member.peer, arrival.peer);
    member.ready = member.ready || arrival.ready;
    if (member.lastResults) {
        m_outbox->tell(arrival.peer, *member.lastResults);
    }
    if (member.seat) {
        m_match->connect(*member.seat, arrival.peer);
        m_outbox->tell(arrival.peer, m_match->roster());
    }
    m_stateChanged = true;
    m_outbox->note(fmt::format("[{}] \"{}\" rejoined", m_name, member.who.name));
    return replaced;
}

void Room::remove(const Member& leaver) {
    m_outbox->note(fmt::format("[{}] \"{}\" left", m_name, leaver.who.name));
    if (leaver.seat) {
        m_match->remove(*leaver.seat);
    }
    m_lineup.remove(leaver);
    m_stateChanged = true;
}

void Room::lose(PeerId peer, Time now) {
    Member& member = m_lineup.at(peer);
    member.peer.reset();
    member.lostAt = now;
    if (member.seat) {
        m_match->disconnect(*member.seat);
    }
    m_stateChanged = true;
    m_outbox->note(fmt::format("[{}] \"{}\" lost the connection; the place is kept", m_name, member.who.name));
}

void Room::setReady(PeerId peer, bool ready) {
    // A racer's answer to the last lobby may cross with the start of the match.
    if (Member& member = m_lineup.at(peer); !member.seat && std::exchange(member.ready, ready) != ready) {
        m_stateChanged = true;
    }
}

protocol::RoomOptions Room::options() const {
    const MatchOptions& match = m_settings.match;
    const auto skill = std::ranges::find(bots::skillNames, m_settings.botSkill, &bots::SkillName::skill)->name;
    return {match.mode,
            match.floors,
            match.mazeCells.value_or(0),
            match.timeLimitSeconds.value_or(0),
            static_cast<int>(m_lineup.bots(m_settings).size()),
            std::string(skill)};
}

Result<> Room::setOptions(PeerId peer, const protocol::RoomOptions& options) {
    const protocol::RoomOptions old = this->options();
    const Mode* mode = findMode(options.mode);
    const auto* skill = std::ranges::find(bots::skillNames, options.botSkill, &bots::SkillName::name);
    const bool sizeAllowed = options.mazeCells == 0 || options.mazeCells == old.mazeCells ||
                             (options.mazeCells >= minMazeCells && options.mazeCells <= protocol::maxLobbyMazeCells);
    if (!m_lineup.isLeader(peer) || m_match) {
        return failure("only the room's leader can change its options, between matches");
    }
    if (mode == nullptr || !mode->listed() || skill == bots::skillNames.end()) {
        return failure("this server does not have that mode or that skill");
    }
    if (!sizeAllowed || options.floors > maxFloors || options.timeLimitSeconds > maxTimeLimitSeconds) {
        return failure(fmt::format("a match has at most {} floors of {} seconds, in mazes of {} to {} cells", maxFloors,
                                   maxTimeLimitSeconds, minMazeCells, protocol::maxLobbyMazeCells));
    }
    const auto unlessZero = [](int value) { return value != 0 ? std::optional(value) : std::nullopt; };
    m_settings.match.mode = options.mode;
    m_settings.match.floors = options.floors;
    m_settings.match.mazeCells = unlessZero(options.mazeCells);
    m_settings.match.timeLimitSeconds = unlessZero(options.timeLimitSeconds);
    m_settings.botSkill = skill->skill;
    if (options.bots != old.bots) {
        m_settings.bots = options.bots;
    }
    m_stateChanged = true;
    return {};
}

void Room::say(PeerId peer, const std::string& text) {
    broadcast(protocol::ChatLine{m_lineup.at(peer).who.name, text});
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
    if (m_match) {
        stepMatch();
    } else if (shouldStart(now)) {
        startMatch();
    }
    if (m_stateChanged && m_announcements.take(now)) {
        announceState(now);
    }
}

bool Room::shouldStart(Time now) {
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

void Room::startMatch() {
    m_startsAnywayAt.reset();
    m_match = std::make_unique<Match>(mode(), m_settings.match, m_tickets->issue(m_settings.match.seed));
    seatReadyMembers();
    for (protocol::Racer& bot : m_lineup.bots(m_settings)) {
        m_match->addBot(std::move(bot), m_settings.botSkill);
    }
    broadcast(m_match->roster());
    m_outbox->note(fmt::format("[{}] match {} started with {} racers", m_name, m_match->id(), m_match->racerCount()));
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
        member->seat = m_match->addPlayer(member->who);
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
            broadcast(m_match->reveal());
        } else if (event.kind == Event::Kind::MatchEnded) {
            announceResults();
        }
    }
    if (!m_match->world().over) {
        m_match->sendSnapshots(*m_outbox);
        return;
    }
    for (Member& member : m_lineup) {
        member.ready = member.ready && !member.seat;
        member.seat.reset();
    }
    m_match.reset();
    m_stateChanged = true;
}

void Room::announceResults() {
    protocol::Results results = m_match->results();
    for (Member& member : m_lineup) {
        results.yourSeat = member.seat;
        if (member.seat) {
            member.lastResults = results;
        }
        if (member.peer) {
            m_outbox->tell(*member.peer, results);
        }
    }
    if (results.matchOver) {
        const protocol::Results::Row& winner = results.rows.at(0);
        m_outbox->note(fmt::format("[{}] match {} ended on floor {}: \"{}\" won with {} points; the seed was {}",
                                   m_name, results.match, results.floor, winner.racer.name, winner.standing.points,
                                   results.seed));
    }
}

void Room::announceState(Time now) {
    m_stateChanged = false;
    const std::vector<PeerId> present = peers();
    protocol::RoomState state{.room = m_name,
                              .playersNeeded = std::max(0, m_settings.minPlayers - static_cast<int>(present.size())),
                              .matchRunning = m_match != nullptr,
                              .isPrivate = m_private,
                              .seats = m_settings.seats,
                              .options = options()};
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
        state.members[index].you = true;
        m_outbox->tell(present[index], state);
        state.members[index].you = false;
    }
}

void Room::broadcast(const protocol::Notice& notice) {
    // Only the reveal of a vast floor can be too large, and the race goes on without it.
    const Bytes bytes = protocol::encode(notice);
    for (const PeerId peer : bytes.size() <= net::maxReliableBytes ? peers() : std::vector<PeerId>{}) {
        m_outbox->letters.push_back({peer, {net::Delivery::Reliable, bytes}});
    }
}

} // namespace mazerace::server
