// What a server says, through the real client: the decoders, prediction, a bot's brain, the reveal, the spectator
// stream, the check of the seed, and the frame. A hostile server may end the connection, but must not crash the client.
#include "client/core/Client.hpp"
#include "client/core/watch/RacerViewpoint.hpp"
#include "common/protocol/ServerQuery.hpp"
#include "tests/fuzz/MessageInput.hpp"
#include "tests/fuzz/Recording.hpp"
#include "tests/support/ProtocolSamples.hpp"

namespace mazerace::test {
namespace {

enum class Move { Snapshot, Notice, StreamPacket, Count };

struct Samples {
    std::string mode;
    std::vector<Bytes> notices;
    std::vector<Bytes> snapshots;
    std::vector<Bytes> entries; ///< The stream of a whole match, which ends with its seed.
};

/// Besides the made-up ones, those of a real floor from its countdown to its end.
Samples makeSamples(const std::string& mode) {
    Samples samples{mode};
    MatchOptions options = smallestOf(mode);
    options.timeLimitSeconds = 2;
    for (const protocol::Notice& notice : sampleNotices()) {
        samples.notices.push_back(protocol::encode(notice));
    }
    server::Match match = botMatch(options, {bots::Skill::Expert});
    const auto inputs = std::make_shared<server::InputLine>();
    match.connect(match.addPlayer({"Fuzzed"}), 1, inputs);
    server::Outbox outbox;
    while (match.world().tick < match.world().stage.endsAt + 30) {
        match.step();
        match.sendSnapshots(outbox);
        if (!outbox.outgoing.empty() && match.world().tick % 60 < 6) {
            samples.snapshots.push_back(outbox.outgoing.back().message.bytes);
            inputs->receive({.match = match.id(), .viewTick = match.world().tick});
        }
        outbox.outgoing.clear();
    }
    for (const protocol::Notice& notice :
         std::vector<protocol::Notice>{match.roster(), match.results(false), match.reveal()}) {
        samples.notices.push_back(protocol::encode(notice));
    }
    options.floors = 2;
    options.timeLimitSeconds = 1;
    samples.entries = recordMatch(options, 3000).streamEntries;
    return samples;
}

class Run {
public:
    explicit Run(const Samples& samples) : m_samples(&samples) {
        while (m_peer == 0) {
            exchange(1ms);
        }
        m_listener.send(m_peer, {net::Delivery::Reliable, protocol::encode(protocol::Welcome{})});
        exchange(1ms);
    }

    bool connected() const { return m_client.status() != client::ConnectionStatus::Failed; }

    void play(FuzzInput& input) {
        const Samples& samples = *m_samples;
        const Move move = input.choice<Move>();
        const bool reliable = move != Move::Snapshot;
        const Bytes message = move == Move::StreamPacket
                                  ? nextPacket(input, samples.entries)
                                  : someMessage(input, reliable ? samples.notices : samples.snapshots);
        protocol::decodeServerInfo(message);
        m_listener.send(m_peer, {reliable ? net::Delivery::Reliable : net::Delivery::Unreliable, message});
        exchange(input.pause(1500));

        const client::ClientFrame frame = m_client.takeFrame();
        require(frame.chat.size() <= client::Lobby::maxChatEntries, "the chat is bounded");
        require(!frame.scene || frame.scene->maze != nullptr, "a scene has a maze");
        if (frame.spectatorScene && !frame.spectatorScene->racers.empty()) {
            const std::vector<client::ShownRacer>& racers = frame.spectatorScene->racers;
            m_viewpoint.sceneOf(*frame.spectatorScene, racers[input.below(racers.size())].seat);
        }
    }

private:
    /// Mostly the real stream in its order, since the client hangs up at the first take that makes no sense.
    Bytes nextPacket(FuzzInput& input, const std::vector<Bytes>& entries) {
        if (input.below(8) == 1) {
            m_nextEntry = input.size(entries.size());
        }
        protocol::StreamPacket packet{.last = input.below(16) == 1};
        for (std::size_t count = input.byte() + 1U; count > 0 && m_nextEntry < entries.size(); --count) {
            packet.entries.push_back(entries[m_nextEntry++]);
        }
        if (!packet.entries.empty() && input.below(4) == 1) {
            Bytes& entry = packet.entries[packet.entries.size() - 1 - input.below(packet.entries.size())];
            entry = someMessage(input, {entry});
        }
        return protocol::encode(packet);
    }

    Input steer(const View& view, const std::shared_ptr<const KnownMaze>& maze) {
        constexpr int mostTilesSearched = 4096; // A search of a vast maze is only slow.
        const Tile size = maze->size();
        return size.x * size.y <= mostTilesSearched ? m_brain->decide(view, maze) : Input::keys(1, 1);
    }

    void exchange(Duration pause) {
        std::vector<Datagram> datagrams;
        m_listener.flush(m_now, datagrams);
        for (const Datagram& datagram : std::exchange(datagrams, {})) {
            m_client.handleDatagram(address, datagram.bytes, m_now);
        }
        m_now += pause;
        m_client.update(m_now, [this](const View& view, const auto& maze) { return steer(view, maze); }, datagrams);
        for (const Datagram& datagram : datagrams) {
            m_listener.handleDatagram(address, datagram.bytes, m_now);
        }
        while (const std::optional<net::PeerEvent> event = m_listener.pollEvent()) {
            m_peer = event->peer;
            const bool inputs =
                event->kind == net::PeerEvent::Kind::Message && event->message.delivery == net::Delivery::Unreliable;
            require(!inputs || event->message.bytes.size() <= net::maxUnreliableBytes, "inputs fit a datagram");
        }
    }

    static constexpr Address address{ipV4(192, 0, 2, 1), 7460};

    const Samples* m_samples;
    Random m_random{"fuzz", "notices"};
    Time m_now;
    net::ServerTransport m_listener{net::makeKeyPair(m_random), m_random.split(), 4};
    client::Client m_client{{{"the server", {address}}}, net::makeKeyPair(m_random), m_random.split(), m_now};
    std::unique_ptr<bots::Brain> m_brain = bots::makeBrain(m_samples->mode, bots::Skill::Normal, m_random.split());
    net::PeerId m_peer = 0;
    client::RacerViewpoint m_viewpoint;
    std::size_t m_nextEntry = 0;
};

} // namespace
} // namespace mazerace::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace mazerace::test;
    static const std::vector<Samples> modes{makeSamples("race"), makeSamples("expedition"), makeSamples("spelunk"),
                                            makeSamples("haunt")};
    FuzzInput input(data, size);
    Run run(modes[input.below(modes.size())]);
    for (int moves = 0; moves < 40 && !input.empty() && run.connected(); ++moves) {
        run.play(input);
    }
    return 0;
}
