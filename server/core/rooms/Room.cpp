#include "server/core/rooms/Room.hpp"

#include "server/core/match/MatchReports.hpp"
#include "server/core/rooms/MatchBudget.hpp"
#include "server/core/rooms/RoomLog.hpp"

#include <fmt/core.h>

namespace mazerace::server {

Room::Room(std::string name, std::string label, RoomSettings settings, std::int64_t serverTick)
    : m_name(std::move(name)),
      m_label(std::move(label)),
      m_settings(std::move(settings)),
      m_serverTick(serverTick),
      m_audience(m_settings) {}

LogLine::Fields Room::logFields() const {
    return roomLogFields(m_label, match());
}

void Room::notePlayer(const char* event, const std::string& name, const PlayerId& id, std::string_view action) {
    m_outbox.note(roomLogLine(m_label, match(), event, fmt::format("\"{}\" {}", name, action),
                              {{"player", name}, {"identity", id.identity}}));
}

ServerStatus::Room Room::status() const {
    ServerStatus::Room status{.mode = m_settings.match.mode,
                              .seats = m_settings.seats,
                              .players = static_cast<int>(peers().size()),
                              .spectators = spectatorCount(),
                              .matchRunning = m_running.has_value(),
                              .floor = m_running ? match()->world().stage.floor : 0,
                              .floorCount = traitsOf(m_settings.match.mode).floorCount(m_settings.match.floors)};
    if (isPrivate()) {
        return status;
    }
    status.name = m_name;
    if (m_running) {
        status.racers = racerStatusOf(match()->world(), match()->seats());
    }
    for (const Member& member : m_members) {
        if (!member.seat) {
            status.racers.push_back({member.who.name, member.who.livery, member.bot, member.peer.has_value()});
        }
    }
    return status;
}

protocol::RoomList::Room Room::listing() const {
    return {m_name, m_settings.match.mode, m_members.size(), m_settings.seats, m_running.has_value(), spectatorCount()};
}

std::optional<std::string> Room::nameOf(PeerId peer) const {
    const auto member = std::ranges::find(m_members, std::optional(peer), &Member::peer);
    return member != m_members.end() ? std::optional(member->who.name) : std::nullopt;
}

/// Of the running match, or else of the next, with any ghosts.
std::vector<protocol::Racer> Room::bots() const {
    return m_running ? match()->seats().bots() : m_members.bots(m_settings);
}

Load Room::cost(int moreRacers) const {
    return costOf(fittedToMode(m_settings.match), m_members.size() + moreRacers, static_cast<int>(bots().size()));
}

void Room::hold(const std::string& reason) {
    if (!m_starter.hold(reason)) {
        return;
    }
    m_stateSender.markChanged();
    if (held()) {
        m_outbox.tellAll(peers(), protocol::encode(protocol::Notice(protocol::Declined{reason})));
        m_outbox.note(roomLogLine(m_label, match(), "match_held", "a match is waiting: " + reason, {}));
    }
}

void Room::join(const Arrival& arrival, Time now) {
    if (empty() && (!arrival.spectator || spectatorCount() == 0)) {
        m_holder = {arrival.network, arrival.id.identity};
    }
    if (arrival.spectator) {
        m_audience.spectators().admit({arrival.peer, arrival.caster}, arrival.name);
        m_stateSender.markChanged();
        notePlayer("spectator_joined", arrival.name, arrival.id, "came to watch, with identity " + arrival.id.identity);
        return;
    }
    Member& member = m_members.add(arrival, m_running ? match()->roster().racers : std::vector<protocol::Racer>{});
    // Whoever walks in on a match has come to play it.
    member.ready = member.ready || m_running || m_starter.loading();
    if (held()) {
        m_outbox.tell(arrival.peer, protocol::Declined{m_starter.heldBecause()});
    }
    m_starter.noteJoin(now);
    m_stateSender.markChanged();
    notePlayer("joined", member.who.name, member.id, "joined, with identity " + member.id.identity);
}

std::optional<PeerId> Room::rejoin(const Arrival& arrival, Time now) {
    Member& member = m_members.takeBack(arrival.id);
    const std::optional<PeerId> replaced = std::exchange(member.peer, arrival.peer);
    member.ready = member.ready || arrival.ready;
    member.caster = arrival.caster;
    member.inputs = arrival.inputs;
    announceState(now); // First, since a client that learns of a new room forgets its match.
    if (member.lastResults) {
        m_outbox.tell(arrival.peer, *member.lastResults);
    }
    if (member.seat) {
        m_running->reconnect(member);
    }
    notePlayer("rejoined", member.who.name, member.id, "rejoined");
    return replaced;
}

void Room::leave(const Arrival& arrival) {
    if (m_audience.spectators().dismiss(arrival.peer, m_outbox)) {
        notePlayer("spectator_left", arrival.name, arrival.id, "stopped watching");
    } else {
        remove(m_members.at(arrival.peer));
    }
    m_stateSender.markChanged();
}

void Room::remove(Member& leaver) {
    notePlayer("left", leaver.who.name, leaver.id, "left");
    if (leaver.seat) {
        m_running->match().leave(*leaver.seat);
    }
    m_members.remove(leaver);
    if (!empty()) {
        m_holder = {m_members.begin()->network, m_members.begin()->id.identity};
    }
    m_stateSender.markChanged();
}

void Room::lose(const Arrival& arrival, Time now) {
    if (arrival.spectator) {
        leave(arrival);
        return;
    }
    Member& member = m_members.at(arrival.peer);
    member.peer.reset();
    member.lostAt = now;
    if (member.seat) {
        m_running->match().disconnect(*member.seat, static_cast<Tick>(toTicks(net::silenceTimeout)));
    }
    m_stateSender.markChanged();
    notePlayer("connection_lost", member.who.name, member.id, "lost the connection; the place is kept");
}

void Room::setReady(PeerId peer, bool ready) {
    // A racer's answer to the last lobby may cross with the start of the match.
    Member& member = m_members.at(peer);
    const bool committed = member.seat || (member.ready && m_starter.loading());
    if (!committed && std::exchange(member.ready, ready) != ready) {
        m_stateSender.markChanged();
    }
}

Result<> Room::setOptions(PeerId peer, const protocol::RoomOptions& options) {
    if (!m_members.isLeader(peer) || m_running || m_starter.loading()) {
        return mazerace::failure("only the room's leader can change its options, between matches");
    }
    return withOptions(m_settings, m_members, options).map([&](RoomSettings changed) {
        m_settings = std::move(changed);
        m_stateSender.markChanged();
    });
}

void Room::goOn(PeerId peer, const protocol::GoOn& request) {
    if (const std::optional<Seat> seat = m_members.at(peer).seat) {
        m_running->match().goOn(*seat, request);
    }
}

void Room::restartDaily(PeerId peer) {
    // One that is decided is played out, and announces its own results.
    if (m_running && !match()->decided()) {
        m_outbox.tell(peer, match()->results(true));
    }
    interrupt(replay::Ending::Abandoned);
    setReady(peer, true);
}

bool Room::prepareDaily(Time now) {
    const std::string date = m_settings.dailyDate;
    const bool ready = m_daily.prepare(idle() && !empty() ? &*m_members.begin() : nullptr, m_settings, m_outbox, now);
    if (m_settings.dailyDate != date) {
        m_stateSender.markChanged();
    }
    return ready;
}

bool Room::wantsToStart(Time now) {
    return (!isDaily() || prepareDaily(now)) && idle() && !m_evicted &&
           m_starter.isTimeToStart(m_members, m_settings, now);
}

void Room::catchUp(std::int64_t serverTick, Time now, const Offload& offload) {
    for (; m_serverTick < serverTick; ++m_serverTick) {
        tick(now, offload);
    }
}

void Room::takeTurn(std::int64_t serverTick, Time now, const Offload& offload) {
    prefetch();
    catchUp(serverTick, now, offload);
    if (m_starter.hasSeed()) {
        m_starter.load(m_settings, isPrivate() ? "" : m_name, offload);
    }
    if (std::unique_ptr<Match> made = m_starter.takeMatch()) {
        startMatch(std::move(made), offload);
    }
    if (m_running) {
        m_running->match().sendSnapshots(m_outbox, m_settings.speed > 1);
    }
}

void Room::prefetch() const {
    prefetchObject(*this);
    m_members.prefetch();
    if (m_running) {
        match()->prefetch();
    }
}

void Room::tick(Time now, const Offload& offload) {
    const auto overdue = std::ranges::find_if(
        m_members, [&](const Member& member) { return !member.peer && now - member.lostAt >= protocol::rejoinTime; });
    if (overdue != m_members.end()) {
        remove(*overdue);
    }

    // Bots that are still racing would take too long to be played out in one tick.
    if (m_running && (!empty() || (match()->floorRunning() && match()->decided()))) {
        if (m_settings.speed == 1 || !m_running->match().waitForInputs(m_settings.speed)) {
            stepMatch(offload);
        }
    } else if (empty()) {
        interrupt(replay::Ending::Abandoned);
    }
    if (m_audience.tick(m_serverTick, match(), m_members, m_settings, m_outbox)) {
        m_stateSender.markChanged();
    }
    if (m_stateSender.takeDue(now)) {
        announceState(now);
    }
}

void Room::startMatch(std::unique_ptr<Match> match, const Offload& offload) {
    // They may all have gone while the first floor was being made.
    if (std::ranges::none_of(m_members, [](const Member& member) { return member.peer && member.ready; })) {
        return;
    }
    m_running.emplace(std::move(match), m_label, m_settings, m_members, m_outbox);
    ++m_counts.matchesStarted;
    m_audience.spectators().showAllLive(m_settings.liveSpectators(), m_outbox);
    if (m_running->start(offload)) {
        m_stateSender.markChanged();
    }
    m_settings.resumedRun = nullptr; // It is only the first match.
}

void Room::stepMatch(const Offload& offload) {
    if (!m_running->match().prepareStep(offload)) {
        ++m_counts.heldTicks;
        return;
    }
    if (m_running->step(offload)) {
        m_stateSender.markChanged();
    }
    if (match()->world().over) {
        endMatch(replay::Ending::Finished);
    } else {
        collectRecording();
    }
}

void Room::interrupt(replay::Ending ending) {
    callOffStart();
    while (m_running && match()->decided()) {
        stepMatch({});
    }
    if (m_running) {
        endMatch(ending);
    }
}

void Room::endMatch(replay::Ending ending) {
    replay::MatchReport report = m_running->end(ending);
    collectRecording();
    if (isDaily()) {
        keepOnlyDailyTimes(report);
    }
    report.roomKey = isPrivate() ? replay::roomKeyOf(m_name) : "";
    if (mode().traits().listed) {
        m_outbox.storageTasks.emplace_back(std::move(report));
    }
    m_members.endMatch();
    m_running.reset();
    m_stateSender.markChanged();
}

void Room::collectRecording() {
    m_audience.addShots(m_running->match().takeStreamEntries());
    if (std::optional<Bytes> chunk = m_running->match().takeReplayChunk(); chunk && mode().traits().listed) {
        m_outbox.storageTasks.emplace_back(ReplayChunk{match()->id(), m_settings.match.mode, std::move(*chunk)});
    }
}

void Room::announceState(Time now) {
    protocol::RoomState state{.room = m_name,
                              .playersNeeded = std::max(0, m_settings.minPlayers - static_cast<int>(peers().size())),
                              .matchRunning = m_running.has_value(),
                              .isPrivate = isPrivate(),
                              .seats = m_settings.seats,
                              .options = options(),
                              .spectators = m_audience.size(),
                              .watched = m_running && m_settings.liveSpectators(),
                              .unratedBecause =
                                  m_running ? match()->unratedBecause() : whyUnrated(m_settings, m_members),
                              .liveSpectatorsFixed = m_settings.spectating != Spectating::Delayed,
                              .heldBecause = m_starter.heldBecause()};
    state.startsInSeconds = m_starter.secondsLeft(m_members, now);
    m_stateSender.send(std::move(state), bots(), match(), m_members, m_audience.spectators(), m_outbox);
}

} // namespace mazerace::server
