#include "server/core/Room.hpp"

#include "common/base/Text.hpp"

#include <fmt/core.h>

namespace mazerace::server {

Room::Room(std::string name, RoomSettings settings, const Mode& mode, TicketOffice& tickets, Outbox& outbox)
    : m_name(std::move(name)), m_settings(std::move(settings)), m_mode(&mode), m_tickets(&tickets), m_outbox(&outbox) {}

protocol::RoomList::Room Room::listing() const {
    return {m_name, std::string(m_mode->name()), static_cast<int>(m_members.size()), m_settings.seats,
            m_match != nullptr};
}

std::vector<PeerId> Room::peers() const {
    std::vector<PeerId> peers;
    for (const Member& each : m_members) {
        if (each.peer) {
            peers.push_back(*each.peer);
        }
    }
    return peers;
}

Room::Member& Room::member(PeerId peer) {
    const auto found = std::ranges::find(m_members, std::optional(peer), &Member::peer);
    if (found == m_members.end()) {
        throw std::out_of_range("a connection is not in the room that it was given");
    }
    return *found;
}

bool Room::holds(const PlayerId& id) const {
    return std::ranges::find(m_members, id, &Member::id) != m_members.end();
}

std::string Room::unusedName(const std::string& wanted) const {
    const auto taken = [&](const std::string& name) {
        return std::ranges::any_of(m_members,
                                   [&](const Member& each) { return foldCase(each.name) == foldCase(name); });
    };
    std::string name = wanted;
    for (int number = 2; taken(name); ++number) {
        name = fmt::format("{} {}", cleanText(wanted, protocol::maxNameCharacters - 3), number);
    }
    return name;
}

std::vector<std::string> Room::botNames() const {
    constexpr std::array trees{"Ash", "Birch", "Cedar", "Elm", "Fir", "Hazel", "Oak", "Yew"};
    std::vector<std::string> names;
    for (std::size_t index = 0; std::ssize(names) + std::ssize(m_members) < m_settings.fillTo; ++index) {
        const std::size_t round = index / trees.size();
        names.push_back(unusedName(
            fmt::format("Bot {}{}", trees[index % trees.size()], round > 0 ? fmt::format(" {}", round + 1) : "")));
    }
    return names;
}

void Room::join(const Arrival& arrival, Time now) {
    // Whoever walks in on a match has come to play it.
    m_members.push_back({arrival.id, unusedName(arrival.name), arrival.peer, {}, arrival.ready || m_match});
    m_lastJoin = now;
    m_stateChanged = true;
    m_outbox->note(fmt::format("[{}] \"{}\" joined, with identity {}", m_name, m_members.back().name,
                               net::fingerprint(arrival.id.identity)));
}

std::optional<PeerId> Room::rejoin(const Arrival& arrival) {
    Member& returning = *std::ranges::find(m_members, arrival.id, &Member::id);
    const std::optional<PeerId> replaced = std::exchange(returning.peer, arrival.peer);
    returning.ready = returning.ready || arrival.ready;
    if (returning.lastResults) {
        m_outbox->tell(arrival.peer, *returning.lastResults);
    }
    if (returning.seat) {
        m_match->connect(*returning.seat, arrival.peer);
        m_outbox->tell(arrival.peer, m_match->roster());
    }
    m_stateChanged = true;
    m_outbox->note(fmt::format("[{}] \"{}\" rejoined", m_name, returning.name));
    return replaced;
}

void Room::remove(const Member& leaver) {
    m_outbox->note(fmt::format("[{}] \"{}\" left", m_name, leaver.name));
    if (leaver.seat) {
        m_match->remove(*leaver.seat);
    }
    m_members.erase(m_members.begin() + (&leaver - m_members.data()));
    m_stateChanged = true;
}

void Room::leave(PeerId peer) {
    remove(member(peer));
}

void Room::lose(PeerId peer, Time now) {
    Member& lost = member(peer);
    if (!lost.seat && !lost.lastResults) {
        remove(lost);
        return;
    }
    lost.peer.reset();
    lost.lostAt = now;
    if (lost.seat) {
        m_match->disconnect(*lost.seat);
    }
    m_stateChanged = true;
    m_outbox->note(fmt::format("[{}] \"{}\" lost the connection; the place is kept", m_name, lost.name));
}

void Room::setReady(PeerId peer, bool ready) {
    // A racer's answer to the last lobby may cross with the start of the match.
    if (Member& player = member(peer); !player.seat && std::exchange(player.ready, ready) != ready) {
        m_stateChanged = true;
    }
}

void Room::say(PeerId peer, const std::string& text) {
    broadcast(protocol::ChatLine{member(peer).name, text});
}

void Room::handleInputs(PeerId peer, const protocol::InputBatch& batch) {
    if (const std::optional<Seat> seat = member(peer).seat) {
        m_match->handleInputs(*seat, batch);
    }
}

void Room::tick(Time now) {
    const auto overdue = std::ranges::find_if(
        m_members, [&](const Member& each) { return !each.peer && now - each.lostAt >= protocol::rejoinTime; });
    if (overdue != m_members.end()) {
        remove(*overdue);
    }
    if (m_match) {
        stepMatch();
    } else if (shouldStart(now)) {
        startMatch();
    }
    if (m_stateChanged && m_announcements.take(now)) {
        announceState();
    }
}

bool Room::shouldStart(Time now) {
    const auto present = std::ranges::count_if(m_members, [](const Member& each) { return each.peer.has_value(); });
    const auto ready = std::ranges::count_if(m_members, [](const Member& each) { return each.peer && each.ready; });
    if (ready < m_settings.minPlayers) {
        m_enoughReadySince.reset();
        return false;
    }
    m_enoughReadySince = m_enoughReadySince.value_or(now);
    return (ready == present && now - m_lastJoin >= settleTime) || now - *m_enoughReadySince >= patience;
}

void Room::startMatch() {
    m_enoughReadySince.reset();
    m_match = std::make_unique<Match>(*m_mode, m_settings.match, m_tickets->issue(m_settings.match.seed));
    seatReadyMembers();
    for (std::string& name : botNames()) {
        m_match->addBot(std::move(name), m_settings.botSkill);
    }
    broadcast(m_match->roster());
    m_outbox->note(fmt::format("[{}] match {} started with {} racers", m_name, m_match->id(), m_match->racerCount()));
}

void Room::seatReadyMembers() {
    // By name and key rather than by arrival, so that the order of joining changes nothing.
    std::ranges::sort(m_members, {}, &Member::id);
    for (Member& each : m_members) {
        if (!each.peer || !each.ready || each.seat || !m_match->hasSeat()) {
            continue;
        }
        each.seat = m_match->addPlayer(each.name);
        each.lastResults.reset();
        m_match->connect(*each.seat, *each.peer);
        if (const auto bots = m_match->botSeats(); !bots.empty() && m_match->racerCount() > m_settings.fillTo) {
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
        } else if (event.kind == Event::Kind::FloorEnded || event.kind == Event::Kind::MatchEnded) {
            announceResults();
        }
    }
    if (!m_match->world().over) {
        m_match->sendSnapshots(*m_outbox);
        return;
    }
    for (Member& each : m_members) {
        each.ready = each.ready && !each.seat;
        each.seat.reset();
    }
    m_match.reset();
    m_stateChanged = true;
}

void Room::announceResults() {
    protocol::Results results = m_match->results();
    for (Member& each : m_members) {
        results.yourSeat = each.seat;
        if (each.seat) {
            each.lastResults = results;
        }
        if (each.peer) {
            m_outbox->tell(*each.peer, results);
        }
    }
    if (results.matchOver) {
        const protocol::Results::Row& winner = results.rows.at(0);
        m_outbox->note(fmt::format("[{}] match {} ended on floor {}: \"{}\" won with {} points; the seed was {}",
                                   m_name, results.match, results.floor, winner.name, winner.standing.points,
                                   results.seed));
    }
}

void Room::announceState() {
    m_stateChanged = false;
    const std::vector<PeerId> present = peers();
    protocol::RoomState state{.room = m_name,
                              .playersNeeded = std::max(0, m_settings.minPlayers - static_cast<int>(present.size())),
                              .matchRunning = m_match != nullptr};
    for (const PeerId peer : present) {
        state.members.push_back({.name = member(peer).name, .ready = member(peer).ready});
    }
    for (std::string& name : botNames()) {
        state.members.push_back({.name = std::move(name), .ready = true, .bot = true});
    }
    for (std::size_t index = 0; index < present.size(); ++index) {
        state.members[index].you = true;
        m_outbox->tell(present[index], state);
        state.members[index].you = false;
    }
}

void Room::broadcast(const protocol::Notice& notice) {
    for (const PeerId peer : peers()) {
        m_outbox->tell(peer, notice);
    }
}

} // namespace mazerace::server
