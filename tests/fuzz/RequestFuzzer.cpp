// What clients say, through the decoders and on into rooms and running matches.
// Whatever they say, the server must go on, and answer only with messages that a client accepts. Unless
// a room has live spectators, nobody without the token may be shown a floor that is running.
#include "client/core/watch/StreamReceiver.hpp"
#include "common/protocol/ServerQuery.hpp"
#include "server/core/clients/ConnectionHandler.hpp"
#include "tests/fuzz/MessageInput.hpp"
#include "tests/support/ProtocolSamples.hpp"

namespace mazerace::test {
namespace {

constexpr auto casterToken = "lantern";

enum class Move { Connect, Close, Request, Inputs, HonestInputs, Tick, Query, Count };

std::vector<Bytes> requestSamples() {
    std::vector<Bytes> samples{
        protocol::encode(protocol::Hello{.name = "Ada", .ready = true}), protocol::encode(protocol::JoinRoom{}),
        protocol::encode(protocol::Hello{.name = "Eve", .spectate = true}),
        protocol::encode(protocol::Hello{.name = "Cas", .spectate = true, .casterToken = casterToken}),
        protocol::encode(protocol::JoinRoom{.spectate = true})};
    for (const protocol::Request& request : sampleRequests()) {
        samples.push_back(protocol::encode(request));
    }
    return samples;
}

class Run {
public:
    explicit Run(server::Spectating policy)
        : m_config{.casterToken = casterToken,
                   .maxRooms = 2,
                   .room = {.match = {.floors = 2, .mazeCells = 5, .timeLimitSeconds = 1},
                            .seats = 3,
                            .spectating = policy,
                            .spectators = 2}} {}

    void play(FuzzInput& input) {
        static const std::vector<Bytes> requests = requestSamples();
        static const std::vector<Bytes> batches{protocol::encode(sampleBatch())};
        server::PeerId& peer = m_peers.at(input.below(m_peers.size()));
        switch (input.choice<Move>()) {
        case Move::Connect:
            peer = ++m_lastPeer;
            m_clients.onConnected(peer, {static_cast<std::uint8_t>(input.below(3))}, {}, m_now);
            break;
        case Move::Close:
            m_clients.onClosed(peer, input.flag() ? net::CloseReason::Closed : net::CloseReason::TimedOut, m_now);
            break;
        case Move::Request:
            sendRequest(peer, someMessage(input, requests));
            break;
        case Move::Inputs:
            m_clients.onMessage(peer, {net::Delivery::Unreliable, someMessage(input, batches)}, m_now);
            break;
        case Move::HonestInputs:
            sendInputs(peer, input);
            break;
        case Move::Tick:
            tick(input);
            break;
        default: {
            Bytes datagram = someMessage(input, {protocol::encodeQuery(1)});
            require(!protocol::decodeQuery(datagram) || datagram.size() >= protocol::queryBytes, "a query is padded");
        }
        }
        checkLetters();
    }

private:
    void sendRequest(server::PeerId peer, const Bytes& bytes) {
        if (asText(bytes).find(casterToken) != std::string_view::npos) {
            m_knowToken.insert(peer);
        }
        m_clients.onMessage(peer, {net::Delivery::Reliable, bytes}, m_now);
    }

    void sendInputs(server::PeerId peer, FuzzInput& input) {
        const auto seen = m_newest.find(peer);
        if (seen != m_newest.end()) {
            const auto [match, tick] = seen->second;
            const Input direction{static_cast<std::int8_t>(input.byte()), static_cast<std::int8_t>(input.byte())};
            const protocol::InputBatch batch{match, tick, tick + input.byte(),
                                             std::vector(input.below(100), direction)};
            m_clients.onMessage(peer, {net::Delivery::Unreliable, protocol::encode(batch)}, m_now);
        }
    }

    void tick(FuzzInput& input) {
        m_now += input.pause(70'000);

        for (std::size_t ticks = input.size(250) + 1; ticks > 0 && m_ticksLeft > 0; --ticks, --m_ticksLeft) {
            m_directory.tick(m_now);
            require(std::ranges::none_of(m_directory.rooms(),
                                         [](const server::Room& room) { return room.failure().has_value(); }),
                    "no room fails");
            m_directory.sweep([&](const server::Room& room) { m_clients.evacuate(room, m_now); });
            checkLetters();
        }
        m_clients.sweepClients(m_now);
    }

    /// A floor is too short to finish here, so no racer earns the right to watch it.
    void checkPacket(server::PeerId peer, const protocol::StreamPacket& packet) {
        const auto checkStreamEntry = [&](const protocol::StreamEntry& /*entry*/,
                                          const replay::FloorTimeline& timeline) {
            require(m_knowToken.contains(peer) || !isSecret(timeline.start()),
                    "a running floor is shown only to those who may see it");
        };
        require(m_broadcasts[peer].receive(packet, m_now, checkStreamEntry).has_value(),
                "a client accepts every stream packet");
    }

    bool isSecret(const protocol::FloorStart& floor) const {
        return std::ranges::any_of(m_directory.rooms(), [&](const server::Room& room) {
            const server::Match* match = room.match();
            return match != nullptr && match->id() == floor.match && match->world().stage.floor == floor.floor &&
                   match->floorRunning() && !room.options().liveSpectators;
        });
    }

    void checkLetters() {
        for (const server::Outbox::OutgoingMessage& outgoingMessage : std::exchange(m_outbox.outgoing, {})) {
            const Bytes& bytes = outgoingMessage.message.bytes;
            if (outgoingMessage.message.delivery == net::Delivery::Reliable) {
                const Result<protocol::Notice> notice = protocol::decodeNotice(bytes);
                require(notice.has_value(), "a client accepts every notice");
                if (const auto* packet = std::get_if<protocol::StreamPacket>(&*notice)) {
                    checkPacket(outgoingMessage.to, *packet);
                }
                continue;
            }
            const Result<protocol::Snapshot> snapshot = m_readers[outgoingMessage.to].read(bytes);
            require(bytes.size() <= protocol::maxSnapshotBytes, "a snapshot fits a datagram");
            require(snapshot.has_value(), "a client accepts every snapshot");
            m_newest[outgoingMessage.to] = {snapshot->match, snapshot->view.tick};
        }
        for (const server::LogLine& line : std::exchange(m_outbox.log, {})) {
            require(std::ranges::none_of(line.text, [](char letter) { return letter >= 0 && letter < ' '; }),
                    "a log line is one plain line");
        }
    }

    server::ServerConfig m_config;
    server::Outbox m_outbox;
    server::RoomDirectory m_directory{m_config, Random("fuzz", "rooms"), m_outbox};
    server::CupDirector m_cups{m_config, m_directory, m_outbox};
    server::ConnectionHandler m_clients{m_config, m_directory, m_cups, m_outbox};
    std::array<server::PeerId, 4> m_peers{};
    server::PeerId m_lastPeer = 0;
    std::map<server::PeerId, protocol::SnapshotReader> m_readers;
    std::map<server::PeerId, std::pair<protocol::MatchId, Tick>> m_newest;
    std::map<server::PeerId, client::StreamReceiver> m_broadcasts;
    std::set<server::PeerId> m_knowToken;
    Time m_now;
    int m_ticksLeft = 2100; // Enough for a whole match.
};

} // namespace
} // namespace mazerace::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    mazerace::test::FuzzInput input(data, size);
    using enum mazerace::server::Spectating;
    constexpr std::array policies{Open, Delayed, Casters};
    mazerace::test::Run run(policies.at(input.below(policies.size())));
    while (!input.empty()) {
        run.play(input);
    }
    return 0;
}
