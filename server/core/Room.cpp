#include "server/core/Room.hpp"

#include "server/core/Budget.hpp"

#include <fmt/core.h>

namespace mazerace::server {

Room::Room(std::string name, std::string label, RoomSettings settings, std::int64_t serverTick)
    : m_name(std::move(name)),
      m_label(std::move(label)),
      m_settings(std::move(settings)),
      m_gallery(m_settings),
      m_serverTick(serverTick) {}

LogLine::Fields Room::logFields() const {
    LogLine::Fields fields{{"room", m_label}};
    if (m_match) {
        fields.push_back({"match", m_match->id()});
    }
    return fields;
}

void Room::note(const char* event, std::string_view text, const LogLine::Fields& fields) {
    LogLine line = LogLine::info(event, fmt::format("[{}] {}", m_label, text), logFields());
    line.fields.insert(line.fields.end(), fields.begin(), fields.end());
    m_outbox.note(std::move(line));
}

void Room::notePlayer(const char* event, const std::string& name, const PlayerId& id, std::string_view deed) {
    note(event, fmt::format("\"{}\" {}", name, deed), {{"player", name}, {"identity", id.identity}});
}

Status::Room Room::status() const {
    Status::Room status{.mode = m_settings.match.mode,
                        .seats = m_settings.seats,
                        .players = static_cast<int>(peers().size()),
                        .spectators = spectatorCount(),
                        .matchRunning = m_match != nullptr,
                        .floor = m_match ? m_match->world().stage.floor : 0,
                        .floorCount = traitsOf(m_settings.match.mode).floorCount(m_settings.match.floors)};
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

/// Of the running match, or else of the next, with any ghosts.
std::vector<protocol::Racer> Room::bots() const {
    return m_match ? m_match->bots() : m_lineup.bots(m_settings);
}

Load Room::cost(int moreRacers) const {
    return costOf(fittedToMode(m_settings.match), m_lineup.size() + moreRacers, static_cast<int>(bots().size()));
}

void Room::hold(const std::string& reason) {
    if (std::exchange(m_heldBecause, reason) == reason) {
        return;
    }
    m_stateChanged = true;
    if (held()) {
        broadcast(protocol::Declined{reason});
        note("match_held", "a match is waiting: " + reason);
    }
}

void Room::join(const Arrival& arrival, Time now) {
    if (empty() && (!arrival.spectator || spectatorCount() == 0)) {
        m_holder = {arrival.network, arrival.id.identity};
    }
    if (arrival.spectator) {
        m_gallery.admit({arrival.peer, arrival.caster}, arrival.name);
        m_stateChanged = true;
        notePlayer("spectator_joined", arrival.name, arrival.id, "came to watch, with identity " + arrival.id.identity);
        return;
    }
    Member& member = m_lineup.add(arrival, m_match ? m_match->roster().racers : std::vector<protocol::Racer>{});
    member.ready = member.ready || m_match || m_comingMatch; // Whoever walks in on a match has come to play it.
    if (held()) {
        m_outbox.tell(arrival.peer, protocol::Declined{m_heldBecause});
    }
    m_lastJoin = now;
    m_stateChanged = true;
    notePlayer("joined", member.who.name, member.id, "joined, with identity " + member.id.identity);
}

std::optional<PeerId> Room::rejoin(const Arrival& arrival, Time now) {
    Member& member = m_lineup.takeBack(arrival.id);
    const std::optional<PeerId> replaced = std::exchange(member.peer, arrival.peer);
    member.ready = member.ready || arrival.ready;
    member.caster = arrival.caster;
    member.inputs = arrival.inputs;
    announceState(now); // First, since a client that learns of a new room forgets its match.
    if (member.lastResults) {
        m_outbox.tell(arrival.peer, *member.lastResults);
    }
    if (member.seat) {
        m_match->connect(*member.seat, arrival.peer, member.inputs);
        m_outbox.tell(arrival.peer, m_match->roster());
        if (!m_reveal.empty()) {
            m_outbox.tellAll({&arrival.peer, 1}, m_reveal);
        }
    }
    notePlayer("rejoined", member.who.name, member.id, "rejoined");
    return replaced;
}

void Room::leave(const Arrival& arrival) {
    if (m_gallery.dismiss(arrival.peer, m_outbox)) {
        notePlayer("spectator_left", arrival.name, arrival.id, "stopped watching");
    } else {
        remove(m_lineup.at(arrival.peer));
    }
    m_stateChanged = true;
}

void Room::remove(Member& leaver) {
    notePlayer("left", leaver.who.name, leaver.id, "left");
    if (leaver.seat) {
        m_match->leave(*leaver.seat);
    }
    m_lineup.remove(leaver);
    if (!empty()) {
        m_holder = {m_lineup.begin()->network, m_lineup.begin()->id.identity};
    }
    m_stateChanged = true;
}

void Room::lose(const Arrival& arrival, Time now) {
    if (arrival.spectator) {
        leave(arrival);
        return;
    }
    Member& member = m_lineup.at(arrival.peer);
    member.peer.reset();
    member.lostAt = now;
    if (member.seat) {
        m_match->disconnect(*member.seat, static_cast<Tick>(toTicks(net::silenceTimeout)));
    }
    m_stateChanged = true;
    notePlayer("connection_lost", member.who.name, member.id, "lost the connection; the place is kept");
}

void Room::setReady(PeerId peer, bool ready) {
    // A racer's answer to the last lobby may cross with the start of the match.
    Member& member = m_lineup.at(peer);
    const bool committed = member.seat || (member.ready && m_comingMatch);
    if (!committed && std::exchange(member.ready, ready) != ready) {
        m_stateChanged = true;
    }
}

Result<> Room::setOptions(PeerId peer, const protocol::RoomOptions& options) {
    if (!m_lineup.isLeader(peer) || m_match || m_comingMatch) {
        return mazerace::failure("only the room's leader can change its options, between matches");
    }
    return withOptions(m_settings, m_lineup, options).map([&](RoomSettings changed) {
        m_settings = std::move(changed);
        m_stateChanged = true;
    });
}

void Room::catchUp(std::int64_t serverTick, Time now, const Offload& offload) {
    for (; m_serverTick < serverTick; ++m_serverTick) {
        tick(now, offload);
    }
}

void Room::takeTurn(std::int64_t serverTick, Time now, const Offload& offload) {
    prefetch();
    catchUp(serverTick, now, offload);
    if (m_ticket) {
        prepareMatch(*std::exchange(m_ticket, std::nullopt), offload);
    }
    if (m_comingMatch && m_comingMatch->done()) {
        startMatch(std::exchange(m_comingMatch, std::nullopt)->take(), offload);
    }
    if (m_match) {
        m_match->sendSnapshots(m_outbox, m_settings.speed > 1);
    }
}

void Room::tick(Time now, const Offload& offload) {
    const auto overdue = std::ranges::find_if(
        m_lineup, [&](const Member& member) { return !member.peer && now - member.lostAt >= protocol::rejoinTime; });
    if (overdue != m_lineup.end()) {
        remove(*overdue);
    }

    // Bots that are still racing would take too long to be played out in one tick.
    if (m_match && (!empty() || (m_match->floorRunning() && m_match->decided()))) {
        if (m_settings.speed == 1 || !m_match->waitForInputs(m_settings.speed)) {
            stepMatch(offload);
        }
    } else if (empty()) {
        interrupt(replay::Ending::Abandoned);
    }
    showAudience();
    if (m_stateChanged && m_announcements.take(now)) {
        announceState(now);
    }
}

void Room::prefetch() const {
    prefetchObject(*this);
    m_lineup.prefetch();
    if (m_match) {
        m_match->prefetch();
    }
}

bool Room::prepareDaily(Time now) {
    const std::string date = m_settings.dailyDate;
    const bool ready = m_daily.prepare(idle() && !empty() ? &*m_lineup.begin() : nullptr, m_settings, m_outbox, now);
    m_stateChanged = m_stateChanged || m_settings.dailyDate != date;
    return ready;
}

bool Room::wantsToStart(Time now) {
    if ((isDaily() && !prepareDaily(now)) || !idle() || m_evicted) {
        return false;
    }
    const auto present = std::ranges::count_if(m_lineup, [](const Member& member) { return member.peer.has_value(); });
    const auto ready =
        std::ranges::count_if(m_lineup, [](const Member& member) { return member.peer && member.ready; });
    if (present < m_settings.minPlayers ||
        (2 * ready < present && (ready == 0 || !m_lineup.halfOfNetworksAreReady()))) {
        m_startsAnywayAt.reset();
        return false;
    }
    m_startsAnywayAt = m_startsAnywayAt.value_or(now + patience);
    // Even on a server that is sped up, those who dial together need time for a repeated handshake.
    const Duration settle = std::max<Duration>(settleTime / m_settings.speed, 300ms);
    return (ready == present && (isDaily() || now - m_lastJoin >= settle)) || now >= *m_startsAnywayAt;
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
                              .watched = m_match && m_settings.liveSpectators(),
                              .unratedBecause = m_match ? m_match->unratedBecause() : whyUnrated(m_settings, m_lineup),
                              .liveSpectatorsFixed = m_settings.spectating != Spectating::Delayed,
                              .heldBecause = m_heldBecause};
    for (const PeerId peer : present) {
        const Member& member = m_lineup.at(peer);
        state.members.push_back(
            {member.who.name, false, member.ready, false, peer == present.front(), member.who.livery});
        if (!member.ready && m_startsAnywayAt && *m_startsAnywayAt > now) {
            state.startsInSeconds = std::chrono::ceil<std::chrono::seconds>(*m_startsAnywayAt - now).count();
        }
    }
    for (const protocol::Racer& bot : bots()) {
        state.members.push_back({.name = bot.name, .ready = true, .bot = true, .livery = bot.livery});
    }
    state.members.resize(std::min<std::size_t>(state.members.size(), maxSeats));
    for (std::size_t index = 0; index < present.size(); ++index) {
        const Member& member = m_lineup.at(present[index]);
        state.members[index].you = true;
        state.out = member.seat && m_match->sitsOut(*member.seat);
        state.delayed = (!member.seat || state.out) && m_gallery.seesLate({present[index], member.caster});
        m_outbox.tell(present[index], state);
        state.members[index].you = false;
    }
    state.out = false;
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
    m_outbox.tellAll(peers(), protocol::encode(notice));
}

} // namespace mazerace::server
