#include "client/bot/LoadBot.hpp"

#include "common/io/process/System.hpp"
#include "common/maze/movement/SlideMovement.hpp"

namespace mazerace::client {

LoadBot::LoadBot(const BotSetup& setup)
    : m_link(setup.client.destination, setup.identity, setup.client.hello, Random(io::entropy()), io::now()),
      m_startedAt(io::now()),
      m_report{.name = setup.client.hello.name,
               .askedName = setup.client.hello.name,
               .identity = net::fingerprint(setup.identity.publicKey),
               .skill = "load"} {}

Result<> LoadBot::open(io::EventLoop& loop) {
    const auto receive = [this](const Address& from, ByteView bytes) {
        const Time arrival = io::now() - m_socket->waited();
        m_link.handleDatagram(from, bytes, arrival);
        while (const std::optional<ServerConnection::Incoming> incoming = m_link.poll()) {
            const Bytes* snapshot = std::get_if<Bytes>(&*incoming);
            snapshot != nullptr ? handleSnapshot(*snapshot, arrival)
                                : handleNotice(std::get<protocol::Notice>(*incoming));
        }
    };
    return io::UdpSocket::openPolled(loop, receive).map([&](io::UdpSocket socket) {
        m_socket.emplace(std::move(socket)).stampArrivals();
    });
}

void LoadBot::handleNotice(const protocol::Notice& notice) {
    if (const auto* welcome = std::get_if<protocol::Welcome>(&notice)) {
        m_reader = protocol::SnapshotReader(protocol::SnapshotReader::Detail::Movement);
        m_race.reset();
        m_endedMatch.reset();
        m_speed = welcome->speed;
    } else if (const auto* room = std::get_if<protocol::RoomState>(&notice)) {
        m_link.hello().room = room->room; // For when it has to dial again.
    } else if (const auto* results = std::get_if<protocol::Results>(&notice);
               results != nullptr && results->matchOver) {
        m_race.reset();
        m_endedMatch = results->match;
        m_link.send(net::Delivery::Reliable, protocol::encode(protocol::Request(protocol::SetReady{true})));
    }
}

void LoadBot::handleSnapshot(ByteView bytes, Time now) {
    Result<protocol::Snapshot> snapshot = m_reader.read(bytes);
    if (!snapshot) {
        m_link.close(m_link.destination().label + " broke the protocol: " + snapshot.error().message);
        return;
    }
    if (m_endedMatch == snapshot->match) {
        return;
    }
    ++m_report.network.snapshots;
    if (!m_race || m_race->sender.match() != snapshot->match) {
        m_race = Race{{*snapshot, m_link.stats().roundTrip, now, m_speed},
                      bots::makeBrain(snapshot->mode, bots::Skill::Wander, Random(io::entropy()))};
    }
    Race& race = *m_race;
    const auto confirmed =
        std::clamp<std::ptrdiff_t>(snapshot->view.tick - race.sender.snapshotTick(), 0, std::ssize(race.inputs));
    race.inputs.erase(race.inputs.begin(), race.inputs.begin() + confirmed);
    race.path.erase(race.path.begin(), race.path.begin() + confirmed);
    race.sender.onSnapshot(*snapshot);
    race.maze = race.atlas.enter(snapshot->view);
    for (const RevealedTile& tile : snapshot->tiles) {
        race.maze->reveal(tile);
    }
    if (!race.inputs.empty() && race.path.front() == snapshot->view.position &&
        race.view.stage == snapshot->view.stage) {
        return;
    }
    race.view = std::move(snapshot->view);
    race.path = {race.view.position};
    for (const Input input : race.inputs) {
        walk(input);
    }
}

void LoadBot::walk(Input input) {
    View& view = m_race->view;
    ++view.tick;
    view.position = slide(m_race->maze->mask(), CollisionDisc(view.tuning.bodyRadiusPixels), view.position,
                          velocityOf(input, view.tuning.speed));
    m_race->path.push_back(view.position);
}

void LoadBot::update() {
    m_socket->read();
    const Time now = io::now();
    if (m_race && m_link.state() == ServerConnection::State::Joined) {
        Race& race = *m_race;
        race.sender.advance(now, m_link.stats().lossOut);
        while (race.view.tick < race.sender.clock().reading()) {
            walk(race.inputs.emplace_back(race.brain->decide(race.view, race.maze)));
            race.sender.onInput(race.view.tick, race.inputs.back());
        }
        if (const std::optional<protocol::InputBatch> batch = race.sender.takeBatch(now, race.inputs)) {
            m_link.send(net::Delivery::Unreliable, protocol::encode(*batch));
        }
    }
    flush(now);
}

void LoadBot::flush(Time now) {
    std::vector<Datagram> outgoing;
    m_link.flush(now, outgoing);
    for (const Datagram& datagram : outgoing) {
        m_socket->send(datagram.address, datagram.bytes);
    }
}

bool LoadBot::done() const {
    return m_link.state() == ServerConnection::State::Closed || m_link.state() == ServerConnection::State::KeyChanged;
}

BotReport LoadBot::stop() {
    const Time now = io::now();
    const net::LinkStats stats = m_link.stats();
    m_report.problem = whyCutOff(m_link, now);
    m_report.network.pingMs = static_cast<float>(toSeconds(stats.roundTrip) * 1000);
    m_report.network.bytesIn = stats.bytesIn;
    m_report.network.bytesOut = stats.bytesOut;
    m_report.tilesKnown = m_race ? m_race->atlas.tileCount() : 0;
    m_report.seconds = toSeconds(now - m_startedAt);
    m_link.close({});
    flush(now);
    return m_report;
}

} // namespace mazerace::client
