#include "server/core/rooms/Room.hpp"

#include "server/core/match/MatchReports.hpp"
#include "server/core/rooms/MatchBudget.hpp"
#include "server/core/rooms/RoomLog.hpp"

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

void Room::announce(RoomNews kind, const std::string& name, const PlayerId& id, std::optional<PeerId> peer) {
    events().announce(kind, name, id.identity, peer);
    m_stateSender.markChanged();
}

ServerStatus::Room Room::status() const {
    ServerStatus::Room status{.mode = m_settings.match.mode,
                              .seats = m_settings.seats,
                              .players = static_cast<int>(peers().size()),
                              .spectators = spectatorCount(),
                              .matchRunning = m_running.has_value(),
                              .floor = m_running ? match()->world().stage.floor : 0,
                              .floorCount = traitsOf(m_settings.match.mode).floorCount(m_settings.match.floors),
                              .fixed = isFixed(),
                              .vacant = vacant()};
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
    return {m_name,           m_settings.match.mode, m_members.size(), m_settings.seats, m_running.has_value(),
            spectatorCount(), m_access.locked(),     isFixed()};
}

std::optional<protocol::Refusal> Room::checkSeatFor(const std::string& identity) const {
    if (isHeat() && (!m_settings.heat->racers.contains(identity) || m_members.hasIdentity(identity))) {
        return protocol::Refusal{protocol::Refusal::Reason::Locked,
                                 "only those whom the cup has drawn race in that room, from its start; you can watch"};
    }
    return m_access.check(identity);
}

bool Room::hasUnstoredMatchOf(const std::string& identity) const {
    const auto identityIn = [](const Occupant& seat) { return seat.entrant.identity; };
    return (m_running && std::ranges::count(match()->seats(), identity, identityIn) > 0) ||
           (m_heatReport &&
            std::ranges::count(m_heatReport->entrants, identity, &replay::ReportedPlayer::identity) > 0);
}

int Room::readyCount() const {
    return static_cast<int>(std::ranges::count_if(m_members, [](const Member& one) { return one.peer && one.ready; }));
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
    if (vacant()) {
        m_evening = {}; // Of a room that stays open.
    }
    if (empty() && (!arrival.spectator || spectatorCount() == 0)) {
        m_members.setHolder(arrival);
    }
    if (arrival.spectator) {
        m_audience.spectators().admit(arrival.peer, {arrival.name, arrival.id.identity, arrival.caster});
        announce(RoomNews::BeganWatching, arrival.name, arrival.id);
        return;
    }
    Member& member = m_members.add(arrival, m_running ? match()->roster().racers : std::vector<protocol::Racer>{});
    // Whoever walks in on a match has come to play it.
    member.ready = member.ready || m_running || m_starter.loading();
    if (held()) {
        m_outbox.tell(arrival.peer, protocol::Declined{m_starter.heldBecause()});
    }
    m_starter.noteJoin(now);
    announce(RoomNews::Joined, member);
    // A host who went to watch can always have the crown back. Their second window does not take it.
    const auto isOwner = [&](const Member& one) { return one.id.identity == m_settings.owner; };
    if (isOwner(member) && std::ranges::count_if(m_members, isOwner) == 1) {
        m_members.crown(member);
    }
}

std::optional<PeerId> Room::rejoin(const Arrival& arrival, Time now) {
    Member& member = m_members.takeBack(arrival.id);
    const std::optional<PeerId> replaced = std::exchange(member.peer, arrival.peer);
    member.ready = member.ready || arrival.ready;
    member.caster = arrival.caster;
    member.inputs = arrival.inputs;
    announceState(now); // First, since a client that learns of a new room forgets its match.
    if (member.lastResults && !m_heatReport) {
        m_outbox.tell(arrival.peer, *member.lastResults);
    }
    if (member.seat) {
        m_running->reconnect(member);
    }
    announce(RoomNews::Rejoined, member);
    return replaced;
}

void Room::leave(const Arrival& arrival) {
    if (m_audience.spectators().dismiss(arrival.peer, m_outbox)) {
        announce(RoomNews::StoppedWatching, arrival.name, arrival.id);
    } else {
        remove(m_members.at(arrival.peer));
    }
}

void Room::remove(Member& leaver) {
    announce(RoomNews::Left, leaver);
    m_members.remove(leaver, m_running ? &m_running->match() : nullptr);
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
    announce(RoomNews::Lost, member);
}

void Room::setReady(PeerId peer, bool ready) {
    // A racer's answer to the last lobby may cross with the start of the match.
    Member& member = m_members.at(peer);
    const bool committed = member.seat || (member.ready && m_starter.loading());
    if (!committed && std::exchange(member.ready, ready) != ready) {
        m_stateSender.markChanged();
    }
}

void Room::reconfigure(RoomSettings settings) {
    m_nextSettings = std::make_unique<RoomSettings>(std::move(settings));
    takeNextSettings();
}

void Room::revokeCasters() {
    for (Member& member : m_members) {
        member.caster = false;
    }
    m_audience.spectators().revokeCasters();
    m_stateSender.markChanged();
}

void Room::takeNextSettings() {
    if (m_nextSettings && idle()) {
        if (m_nextSettings->fixed && !isFixed()) {
            m_access = {}; // What its leader decided ends with the leader.
        }
        m_settings = withChoicesOf(m_settings, std::move(*std::exchange(m_nextSettings, nullptr)));
        m_stateSender.markChanged();
    }
}

Result<> Room::setOptions(const protocol::RoomOptions& options) {
    if (!idle()) {
        return mazerace::failure("the room's leader can change its options only between matches");
    }
    return withOptions(m_settings, m_members, options).map([&](RoomSettings changed) {
        m_settings = std::move(changed);
        m_stateSender.markChanged();
    });
}

RoomLeader Room::leader() {
    m_stateSender.markChanged();
    return {m_settings, m_running ? &m_running->match() : nullptr, m_members, m_access, m_audience.spectators(),
            events()};
}

Result<> Room::endMatchEarly() {
    if (Result<> allowed = leader().checkEndingMatch(isPrivate()); !allowed) {
        return allowed;
    }
    announce(RoomNews::EndedMatch, m_members.leader());
    if (!match()->decided()) {
        m_running->callOff(m_members.leader().id.identity);
    }
    interrupt(replay::Ending::Stopped);
    for (Member& member : m_members) {
        member.ready = false; // Or those who were waiting to join would start the next at once.
    }
    return {};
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
    return (!isDaily() || prepareDaily(now)) && idle() && !m_evicted && !isHeat() &&
           m_starter.isTimeToStart(m_members, m_settings, now);
}

void Room::startWithEveryone(MatchSeed matchSeed) {
    for (Member& member : m_members) {
        member.ready = member.peer.has_value();
    }
    if (isHeat()) {
        m_settings.heat->racers.clear();
    }
    if (readyCount() > 0) { // A server that is resting would never give the room its turn.
        giveSeed(std::move(matchSeed));
    }
}

std::optional<replay::MatchReport> Room::releaseHeat() {
    m_settings.heat.value().racers.clear();
    m_starter.giveSeed(std::nullopt);
    if (m_running && !match()->decided()) {
        m_running->callOff({});
    }
    interrupt(replay::Ending::Stopped);
    if (!m_heatReport) {
        return std::nullopt;
    }
    for (const Member& member : m_members) {
        if (member.peer && member.lastResults) {
            m_outbox.tell(*member.peer, *member.lastResults);
        }
    }
    m_outbox.storageTasks.emplace_back(*m_heatReport);
    m_stateSender.markChanged();
    return std::move(*std::exchange(m_heatReport, nullptr));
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
    takeNextSettings();
    m_access.expire(now);
    if (m_audience.tick(m_serverTick, match(), m_members, m_settings, m_outbox)) {
        m_stateSender.markChanged();
    }
    if (m_stateSender.takeDue(now)) {
        announceState(now);
    }
}

void Room::startMatch(std::unique_ptr<Match> match, const Offload& offload) {
    // They may all have gone while the first floor was being made.
    if (readyCount() == 0) {
        return;
    }
    m_running.emplace(std::move(match), m_label, m_settings, m_members, m_outbox);
    ++m_counts.matchesStarted;
    m_audience.spectators().adoptPolicy(m_settings, m_outbox);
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
    if (ending == replay::Ending::Finished) {
        m_evening.add(report.entrants);
    }
    report.roomKey = isPrivate() ? replay::roomKeyOf(m_name) : "";
    if (isHeat()) {
        m_heatReport = std::make_unique<replay::MatchReport>(std::move(report));
    } else if (mode().traits().listed) {
        m_outbox.storageTasks.emplace_back(std::move(report));
    }
    advanceRotation(m_settings);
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
    protocol::RoomState state{
        .room = m_name,
        .playersNeeded = std::max(0, m_settings.minPlayers - static_cast<int>(peers().size())),
        .matchRunning = m_running.has_value(),
        .isPrivate = isPrivate(),
        .seats = m_settings.seats,
        .options = options(),
        .spectators = m_audience.size(),
        .watched = m_running && m_settings.liveSpectators(),
        .unratedBecause = m_running ? match()->unratedBecause() : whyUnrated(m_settings, m_members),
        .liveSpectatorsFixed = m_settings.spectating != Spectating::Delayed,
        .heldBecause =
            m_heatReport && m_settings.secretMazes() ? "the other heats are still racing" : m_starter.heldBecause(),
        .locked = m_access.locked(),
        .optionsChosen = m_settings.optionsChosen,
        .fixed = isFixed()};
    state.startsInSeconds = m_starter.secondsLeft(m_members, now);
    m_stateSender.send(std::move(state), bots(), match(), m_members, m_evening, m_audience.spectators(), m_outbox);
}

} // namespace mazerace::server
