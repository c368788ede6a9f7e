#include "tests/support/Catch.hpp"
#include "tests/support/NetworkSimulation.hpp"
#include "tests/support/Seeds.hpp"

namespace mazerace::test {
namespace {

using Reason = protocol::Refusal::Reason;

/// A client that completes the handshake and the greeting, and then says whatever the test likes.
class Rogue final : public Node {
public:
    Rogue(NetworkSimulation& sim, const protocol::Hello& hello)
        : Node(sim.random()),
          link({"the server", {serverAddress}}, net::keyPairFromSecret({9}), hello, sim.random(), sim.now()) {}

    void receive(ByteView bytes, Time now) override {
        if (!deaf) {
            link.handleDatagram(serverAddress, bytes, now);
        }
        while (link.poll()) {
        }
    }

    void frame(Time now, std::vector<Datagram>& out) override {
        if (eachFrame) {
            eachFrame();
        }
        link.flush(now, out);
    }

    void send(const protocol::InputBatch& batch) { link.send(net::Delivery::Unreliable, protocol::encode(batch)); }
    void request(const protocol::Request& request) { link.send(net::Delivery::Reliable, protocol::encode(request)); }

    client::ServerConnection link;
    std::function<void()> eachFrame;
    bool deaf = false;
};

Rogue& joinRogue(NetworkSimulation& sim, bool ready = true) {
    Rogue& rogue = sim.add(std::make_unique<Rogue>(sim, protocol::Hello{.name = "Rogue", .ready = ready}));
    REQUIRE(sim.runUntil([&] { return rogue.link.state() == client::ServerConnection::State::Joined; }));
    return rogue;
}

/// The world's hash at the end of a match on a link that something meddles with.
std::string hashAfterMatch(const std::function<void(Player&)>& meddle) {
    NetworkSimulation sim(seed(), quickMatch(seed(), 1));
    Player& player = sim.join("Victim", link(60ms));
    REQUIRE(sim.runUntil([&] { return player.status() == client::ConnectionStatus::Playing; }));
    meddle(player);
    std::string hash;
    sim.afterServerTick = [&] {
        if (sim.match() != nullptr && sim.world().tick == sim.world().stage.endsAt) {
            hash = hashOf(sim.world());
        }
    };
    REQUIRE(sim.runMatch());
    REQUIRE(player.matchResults()->rows.at(0).standing.floorsFinished == 1);
    return hash + " after " + std::to_string(player.client->network().snapshots) + " snapshots";
}

} // namespace

TEST_CASE("Inputs that are too fast or too early or too large gain nothing") {
    const std::string trick = GENERATE("too fast", "far future", "oversized");
    CAPTURE(trick);
    NetworkSimulation sim(seed(), {.room = {.match = {.seed = "demo"}, .minPlayers = 2}});
    Player& honest = sim.join("Honest");
    honest.inputSource = [](const View&, const auto&) { return Input::keys(0, 1); };
    Rogue& rogue = joinRogue(sim);
    REQUIRE(sim.runUntil([&] { return sim.match() != nullptr; }));

    const std::vector<Input> run(protocol::maxInputsPerBatch, Input::keys(0, 1));
    Tick hurried = 0;
    rogue.eachFrame = [&] {
        const Tick tick = sim.world().tick;
        if (trick == "too fast") {
            for (int copy = 0; copy < 3; ++copy) {
                hurried = std::min(hurried + 2, tick + protocol::maxInputLead);
                rogue.send({1, {}, hurried, run});
            }
        } else if (trick == "far future") {
            rogue.send({1, {}, tick + 100'000, run});
            rogue.send({1, {}, tick + 4, run});
        } else {
            // Eight ticks of straight down, a million times full tilt.
            Bytes bytes = protocol::encode(protocol::InputBatch{1, {}, tick + 4});
            bytes.insert(bytes.end(), {0x22, 0x05, 0x10, 0x00, 0x80, 0x89, 0x7a});
            rogue.link.send(net::Delivery::Unreliable, bytes);
        }
    };
    while (sim.world().tick < sim.world().stage.startsAt + 60) {
        sim.run(10ms);
        REQUIRE(sim.world().transforms.at(1) == sim.world().transforms.at(0));
    }
    CHECK(sim.world().transforms.at(1).position.y > sim.world().start.position.y + 2 * tileUnits);
}

TEST_CASE("Replayed and altered and cut-off datagrams change nothing") {
    CAPTURE(seed());
    Random random(seed(), "meddling");
    int forgeries = 0;
    const auto meddler = [&] {
        return [&, heard = std::vector<Datagram>()](std::vector<Datagram>& datagrams) mutable {
            for (const Datagram& real : std::exchange(datagrams, {})) {
                const int size = static_cast<int>(real.bytes.size());
                Datagram altered = real;
                altered.bytes[static_cast<std::size_t>(random.below(size))] ^=
                    static_cast<std::uint8_t>(1 << random.below(8));
                Datagram cut = real;
                cut.bytes.resize(static_cast<std::size_t>(random.below(size)));
                heard.push_back(real);
                datagrams.insert(datagrams.end(), {altered, cut, real, real, random.pick(heard)});
                forgeries += 4;
            }
        };
    };
    const std::string expected = hashAfterMatch([](Player&) {});
    CHECK(hashAfterMatch([&](Player& player) {
              player.meddleUp = meddler();
              player.meddleDown = meddler();
          }) == expected);
    CHECK(forgeries > 1000);
}

TEST_CASE("A client that never acknowledges costs bounded memory and slows nobody") {
    CAPTURE(seed());
    NetworkSimulation sim(seed(), {.room = {.match = {.floors = 3}, .minPlayers = 2}});
    Player& honest = sim.join("Honest", link(40ms));
    Rogue& rogue = joinRogue(sim);
    REQUIRE(sim.runUntil([&] { return sim.match() != nullptr; }));

    // It hears nothing, and its own clock stands still so that it never gives up.
    rogue.deaf = true;
    rogue.eachFrame = [&] {
        if (sim.match() != nullptr) {
            rogue.send({1, {}, sim.world().tick + 3, {Input::keys(1, 1)}});
        }
    };
    rogue.clockStoppedAt = sim.now();
    std::size_t mostQueued = 0;
    std::size_t bytesToRogue = 0;
    rogue.meddleDown = [&](const std::vector<Datagram>& datagrams) { bytesToRogue += datagrams.at(0).bytes.size(); };
    int racingTicks = 0;
    std::int64_t racingSnapshots = 0;
    sim.afterServerTick = [&, before = std::int64_t{0}]() mutable {
        mostQueued = std::max(mostQueued, sim.server().listener().queuedBytes());
        const std::int64_t fresh =
            honest.client->network().snapshots - std::exchange(before, honest.client->network().snapshots);
        if (honest.racing() && !honest.view().score().finishedAt) {
            ++racingTicks;
            racingSnapshots += fresh;
        }
    };
    const Time start = sim.now();
    REQUIRE(sim.runMatch());

    CHECK(mostQueued < 64 * 1024);
    CHECK(static_cast<double>(bytesToRogue) / toSeconds(sim.now() - start) < 15'000);
    CHECK(honest.client->network().corrections == 0);
    CHECK(static_cast<double>(racingSnapshots) / toSeconds(ticksToDuration(racingTicks)) > 9.5);
    CHECK(honest.matchResults()->rows.at(0).standing.floorsFinished == 3);
}

TEST_CASE("A client that breaks the protocol or floods it is sent away with the reason") {
    NetworkSimulation sim(seed(), quickMatch(seed(), 8));
    Player& bystander = sim.join("Bystander");
    Rogue& rogue = joinRogue(sim, false);
    std::string reason;
    SECTION("rubbish") {
        rogue.link.send(net::Delivery::Reliable, Bytes{0xff, 0xff});
        reason = "encoding";
    }
    SECTION("a second greeting") {
        rogue.request(protocol::Hello{});
        reason = "only once";
    }
    SECTION("a flood") {
        rogue.eachFrame = [&] { rogue.request(protocol::Say{"spam"}); };
        reason = "too many requests";
    }
    REQUIRE(sim.runUntil([&] { return rogue.link.refusal().has_value(); }, 3s));
    CHECK(rogue.link.refusal() == Reason::BadRequest);
    CHECK(contains(rogue.link.problem(), reason));
    sim.run(1s);
    CHECK(bystander.client->room().members.size() == 1);
    CHECK(bystander.client->takeFrame().chat.size() <= 6);
}

} // namespace mazerace::test
