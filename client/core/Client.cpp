#include "client/core/Client.hpp"

#include "client/core/scene/ResultsBuilder.hpp"

namespace mazerace::client {
namespace {

constexpr Duration roomListInterval = 2s;
constexpr std::size_t mostNotices = 256;

float milliseconds(Duration duration) {
    return static_cast<float>(toSeconds(duration) * 1000);
}

float ticksToMilliseconds(double ticks) {
    return static_cast<float>(ticks * 1000 / ticksPerSecond);
}

} // namespace

Client::Client(const ClientOptions& options, const net::KeyPair& identity, Random random, Time now)
    : m_audit(random.split()),
      m_link(options.destination, identity, options.hello, random, now),
      m_readyAgainAfter(options.readyAgainAfter),
      m_ready(options.hello.ready),
      m_now(now) {
    if (options.waitsForRestarts) {
        m_link.waitForRestarts();
    }
}

void Client::handleDatagram(const Address& from, ByteView bytes, Time now) {
    m_link.handleDatagram(from, bytes, now);
    while (std::optional<ServerConnection::Incoming> incoming = m_link.poll()) {
        if (const Bytes* snapshot = std::get_if<Bytes>(&*incoming)) {
            handleSnapshot(*snapshot, now);
        } else if (const auto* packet = std::get_if<protocol::StreamPacket>(&std::get<protocol::Notice>(*incoming))) {
            handleStreamPacket(*packet, now);
        } else {
            handleNotice(std::get<protocol::Notice>(std::move(*incoming)), now);
        }
    }
}

void Client::handleSnapshot(ByteView bytes, Time now) {
    const Result<protocol::Snapshot> snapshot = m_reader.read(bytes);
    const Mode* mode = snapshot ? findMode(snapshot->mode) : nullptr;
    if (mode == nullptr) {
        m_link.close(m_link.destination().label + " broke the protocol: " +
                     (snapshot ? "it began a mode that was not agreed" : snapshot.error().message));
        return;
    }
    // The channels are independent, so a last snapshot can come after the results, or after leaving the room.
    if (m_endedMatch == snapshot->match) {
        return;
    }
    ++m_snapshots;
    const View& view = snapshot->view;
    for (const RevealedTile& tile : snapshot->tiles) {
        m_audit.see(snapshot->match, view.stage.floor, view.maze, view.mazeSize, tile);
    }
    const bool sameMatch = m_match && m_match->id() == snapshot->match &&
                           m_match->predicted().seat == snapshot->view.seat && &m_match->mode() == mode;
    if (sameMatch && !m_resuming && snapshot->view.tick > m_match->snapshotTick()) {
        m_corrections += m_match->apply(*snapshot, now) ? 1 : 0;
        return;
    }
    m_matchesEntered += sameMatch ? 0 : 1;
    KnownFloor atlas = sameMatch ? m_match->atlas() : KnownFloor{};
    m_match.emplace(*mode, *snapshot, std::move(atlas), m_link.stats().roundTrip, now, m_speed);
    m_resuming = false;
}

void Client::handleStreamPacket(const protocol::StreamPacket& packet, Time now) {
    const auto listener = [&](const protocol::StreamEntry& entry, const replay::FloorTimeline& timeline) {
        handleStreamEntry(entry, timeline, now);
    };
    if (const Result<> received = m_broadcast.receive(packet, now, listener); !received) {
        m_link.close(m_link.destination().label + " broke the protocol: " + received.error().message);
    }
}

void Client::handlePaint(const protocol::Paint& paint) {
    if (const Result<> received = m_mazeCache.receive(paint); !received) {
        m_link.close(m_link.destination().label + " broke the protocol: " + received.error().message);
    }
}

void Client::handleStreamEntry(const protocol::StreamEntry& entry, const replay::FloorTimeline& timeline, Time now) {
    if (m_streamWatcher) {
        m_streamWatcher(entry, timeline);
    }
    const protocol::FloorStart& start = timeline.start();
    const auto* strip = std::get_if<protocol::WallStrip>(&entry);
    if (strip != nullptr && !room().options.map.empty()) {
        m_audit.overlook(start.match); // A map may have a million tiles, and no seed to hold them against.
    } else if (strip != nullptr) {
        const Tile size = start.mazes.at(static_cast<std::size_t>(strip->maze)).size;
        for (int index = strip->first; const TileShape& shape : strip->shapes) {
            m_audit.see(start.match, start.floor, strip->maze, size, {{index % size.x, index / size.x}, shape});
            ++index;
        }
    } else if (const auto* roster = std::get_if<protocol::Roster>(&entry)) {
        m_audit.announce(*roster);
    } else if (const auto* results = std::get_if<protocol::Results>(&entry)) {
        // The room's members have been told already, and with their seats.
        if (results->matchOver && room().spectating) {
            handleNotice(*results, now);
        }
    } else if (std::holds_alternative<protocol::FrameEntry>(entry) && !m_match) {
        ++m_snapshots;
    }
}

void Client::handleNotice(protocol::Notice notice, Time now) {
    if (const auto* welcome = std::get_if<protocol::Welcome>(&notice)) {
        handleWelcome(*welcome);
    } else if (const auto* roster = std::get_if<protocol::Roster>(&notice)) {
        m_roster = *roster;
        m_audit.announce(*roster);
        m_endedMatch =
            m_endedMatch != roster->match ? m_endedMatch : std::nullopt; // A match that was left may be joined again.
    } else if (const auto* room = std::get_if<protocol::RoomState>(&notice)) {
        handleRoomState(*room);
    } else if (const auto* reveal = std::get_if<protocol::Reveal>(&notice)) {
        m_reveal = *reveal;
    } else if (const auto* going = std::get_if<protocol::GoingOn>(&notice)) {
        m_goingOn = *going;
    } else if (const auto* paint = std::get_if<protocol::Paint>(&notice)) {
        handlePaint(*paint);
    } else if (const auto* receipt = std::get_if<protocol::Receipt>(&notice)) {
        // An earlier match's comes a second time, if it could not be saved at first.
        m_receipt = m_receipt && m_receipt->match > receipt->match ? *m_receipt : *receipt;
    } else if (const auto* results = std::get_if<protocol::Results>(&notice);
               results != nullptr && !handleResults(*results, now)) {
        return;
    }
    if (!m_command.handle(notice, now) && !m_records.handle(notice, now)) {
        m_lobby.handle(notice, now);
    }
    if (std::holds_alternative<protocol::RoomState>(notice)) {
        m_ready = m_lobby.ready();
    }
    m_notices.push_back(std::move(notice));
    if (m_notices.size() > mostNotices) {
        m_notices.pop_front();
    }
}

void Client::handleWelcome(const protocol::Welcome& welcome) {
    m_reader = {};
    m_resuming = true;
    m_speed = welcome.speed;
    m_broadcast.clear();
    if (!welcome.resumed) {
        m_lostOptions = room().optionsChosen ? std::optional(room().options) : std::nullopt;
        m_audit.reset();
        m_mazeCache = {};
        forgetMatch();
        m_results.reset();
        m_receipt.reset();
        m_endedMatch.reset(); // A restarted server counts its matches from 1 again.
    }
}

void Client::handleRoomState(const protocol::RoomState& room) {
    const protocol::RoomState& old = m_lobby.room();
    if (!old.room.empty() && (room.room != old.room || room.spectating != old.spectating)) {
        m_results.reset();
    }
    // A cup's heat ends without results, which are held back until the round's last has ended.
    const bool heatEnded = !room.matchRunning && !room.heldBecause.empty();
    if (room.out || room.spectating || heatEnded || (!old.room.empty() && room.room != old.room)) {
        forgetMatch();
    }
    // Whoever is back first after a restart leads the room, and puts it as it was.
    const bool leads = std::ranges::any_of(room.members, [](const auto& one) { return one.you && one.leader; });
    if (const auto lost = std::exchange(m_lostOptions, std::nullopt); lost && leads && !room.optionsChosen) {
        request(*lost);
    }
    // For when it has to dial again.
    m_link.hello().room = room.room;
    m_link.hello().spectate = room.spectating;
    m_link.hello().browse = room.room.empty() || !room.options.daily.empty();
    m_link.hello().privateRoom = room.isPrivate;
}

void Client::forgetMatch() {
    if (m_match) {
        m_endedMatch = m_match->id();
    }
    m_match.reset();
    m_reveal.reset();
    m_revealView.reset();
}

/// False for results that a rejoin has brought a second time.
bool Client::handleResults(const protocol::Results& results, Time now) {
    if (std::exchange(m_results, results) == results) {
        return false;
    }
    m_revealView.reset();
    m_goingOn = {results.match, results.floor};
    m_audit.reveal(results);
    if (results.matchOver) {
        if (m_match && m_match->id() == results.match) {
            forgetMatch();
        }
        m_endedMatch = results.match;
    }
    if (results.matchOver && results.yourSeat) {
        m_ready = false;
        m_link.hello().ready = false;
        m_readyAt = m_readyAgainAfter ? std::optional(now + *m_readyAgainAfter) : std::nullopt;
    }
    return true;
}

void Client::update(Time now, const InputSource& inputSource, std::vector<Datagram>& out) {
    m_now = now;
    m_broadcast.advance(now, m_speed);
    m_audit.work();
    if (m_readyAt && now >= *m_readyAt) {
        setReady(true);
    }
    if (m_lobby.browsing() && now - m_roomsAskedAt >= roomListInterval) {
        m_roomsAskedAt = now;
        request(protocol::ListRooms{});
    }
    if (m_match && !m_resuming && m_link.state() == ServerConnection::State::Joined) {
        if (const auto batch = m_match->advance(now, m_link.stats(), inputSource)) {
            m_link.send(net::Delivery::Unreliable, protocol::encode(*batch));
        }
    }
    if (m_link.awaitingRestart()) {
        m_link.hello().ready = m_readyAgainAfter.has_value(); // Or the first one back would race alone.
    }
    m_link.flush(now, out);
}

void Client::request(const protocol::Request& request) {
    if (std::holds_alternative<protocol::Command>(request)) {
        m_command.begin(m_now);
    }
    m_link.send(net::Delivery::Reliable, protocol::encode(request));
}

void Client::askRecords(const std::string& mode, Time now) {
    m_records.begin(mode, now);
    request(protocol::AskRecords{mode});
}

void Client::setReady(bool ready) {
    m_ready = ready;
    m_readyAt.reset();
    m_link.hello().ready = ready;
    request(protocol::SetReady{ready});
}

ConnectionStatus Client::status() const {
    switch (m_link.apparentState(m_now)) {
    case ServerConnection::State::Connecting:
        return ConnectionStatus::Connecting;
    case ServerConnection::State::KeyChanged:
        return ConnectionStatus::KeyChanged;
    case ServerConnection::State::Reconnecting:
        return ConnectionStatus::Reconnecting;
    case ServerConnection::State::Closed:
        return ConnectionStatus::Failed;
    case ServerConnection::State::Joined:
        break;
    }
    if (m_match) {
        return ConnectionStatus::Playing;
    }
    if (timeline() != nullptr) {
        return ConnectionStatus::Watching;
    }
    if (m_lobby.browsing()) {
        return ConnectionStatus::Browsing;
    }
    return room().room.empty() ? ConnectionStatus::Connecting : ConnectionStatus::Lobby;
}

NetworkView Client::network() const {
    const net::LinkStats stats = m_link.stats();
    return {.pingMs = milliseconds(stats.roundTrip),
            .jitterMs = milliseconds(stats.jitter),
            .lossIn = static_cast<float>(stats.lossIn),
            .lossOut = static_cast<float>(stats.lossOut),
            .inputBufferMs = m_match ? ticksToMilliseconds(m_match->inputClock().bufferTicks()) : 0,
            .interpolationMs = m_match ? ticksToMilliseconds(m_match->playbackClock().delayTicks()) : 0,
            .snapshots = m_snapshots,
            .corrections = m_corrections,
            .bytesIn = stats.bytesIn,
            .bytesOut = stats.bytesOut};
}

std::vector<protocol::Notice> Client::takeNotices() {
    std::vector<protocol::Notice> notices(std::make_move_iterator(m_notices.begin()),
                                          std::make_move_iterator(m_notices.end()));
    m_notices.clear();
    return notices;
}

ClientFrame Client::takeFrame() {
    ClientFrame frame{.status = status(),
                      .address = m_link.destination().label,
                      .fingerprint = m_link.destination().fingerprint.value_or(""),
                      .serverIp = m_link.serverIp(),
                      .awaitingRestart = m_link.awaitingRestart(),
                      .problem = m_link.problem(),
                      .refusal = m_link.refusal(),
                      .records = m_records.view(m_now),
                      .network = network(),
                      .answer = m_command.answer(m_now)};
    m_lobby.describe(frame, m_now);
    if (frame.status == ConnectionStatus::KeyChanged) {
        frame.keyChange = {m_link.destination().fingerprint.value_or(""), m_link.offeredFingerprint()};
    }
    if (m_match) {
        describeMatch(frame);
    } else if (timeline() != nullptr) {
        describeStream(frame);
    } else if (m_results && m_results->matchOver && !m_results->endedEarly) {
        frame.matchResults = buildResults(*m_results);
        frame.matchResults->seedCheck = seedCheck(m_results->match);
        frame.receipt = m_receipt && m_receipt->match == m_results->match ? m_receipt : std::nullopt;
    }
    return frame;
}

void Client::describeStream(ClientFrame& frame) {
    m_broadcast.describe(frame);
    frame.spectatorScene->map = room().options.map;
}

bool Client::hasTimelineOf(int floor) const {
    return timeline() != nullptr && timeline()->start().match == m_match->id() && timeline()->start().floor == floor;
}

void Client::describeMatch(ClientFrame& frame) {
    const Racers racers = m_roster.match == m_match->id() ? m_roster.racers : Racers{};
    const View& view = m_match->predicted();
    frame.scene = m_match->scene(racers);
    frame.scene->floorSerial = m_matchesEntered * (maxFloors + 1) + view.stage.floor;
    frame.scene->maze = m_mazeCache.copyOf(frame.scene->maze);
    const std::shared_ptr<const PaintedBoard> board = m_mazeCache.board(m_match->id(), view.stage.floor);
    frame.scene->board = view.maze == 0 ? board : nullptr;
    frame.scene->map = room().options.map;
    frame.events = m_match->takeEvents(racers);
    if (frame.scene->isDone() && frame.scene->phase == Scene::Phase::Racing && hasTimelineOf(view.stage.floor)) {
        describeStream(frame);
    }
    if (!m_results || m_results->match != m_match->id() || m_results->floor != view.stage.floor ||
        view.stage.racingAt(view.tick)) {
        return;
    }

    frame.floorResults = buildFloorResults(*m_results, m_match->inputClock().reading(), view, m_match->mode().traits());
    frame.floorResults->goingOn = m_goingOn;
    // A rejoin brings the record again, which must not restart the reveal.
    if (!m_revealView && m_reveal && m_reveal->match == m_match->id() && m_reveal->record.floor == view.stage.floor) {
        RevealView reveal = buildReveal(m_reveal->record, m_match->mode(), view, racers);
        if (const auto best = hasTimelineOf(view.stage.floor) ? timeline()->board() : board;
            best && !reveal.mazes.empty()) {
            reveal.mazes.front().board = sketchedIn(*best, reveal.mazes.front().maze->mask());
        }
        m_revealView = std::make_shared<RevealView>(std::move(reveal));
        m_reveal.reset();
    }
    frame.reveal = m_revealView;
}

} // namespace mazerace::client
