#include "tests/support/Catch.hpp"
#include "tests/support/Seeds.hpp"
#include "tests/unit/common/net/RawClient.hpp"

#include <cmath>

namespace mazerace::net {
namespace {

using Kind = PeerEvent::Kind;

/// Inputs at 30 Hz and snapshots at 20 Hz, as in a race.
void race(TransportFixture& rig, RigClient& client, Duration duration) {
    for (int tick = 0; ticksToDuration(tick) < duration; ++tick) {
        if (tick % 2 == 0) {
            client.dialer.send(Delivery::Unreliable, Bytes(10));
        }
        if (tick % 3 == 0) {
            rig.listener.send(rig.peerOf(client), {Delivery::Unreliable, Bytes(20)});
        }
        rig.tick();
    }
}

std::size_t bytesAt(const std::vector<Datagram>& datagrams, const Address& address) {
    std::size_t total = 0;
    for (const Datagram& datagram : datagrams) {
        total += datagram.address == address ? datagram.bytes.size() : 0;
    }
    return total;
}

} // namespace

TEST_CASE("A race costs 23 bytes a datagram down and 27 up and no extra datagrams") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed(), {.delay = 50ms});
    RigClient& client = rig.connect();
    race(rig, client, 1s);
    rig.sentUp.clear();
    rig.sentDown.clear();
    race(rig, client, 10s);
    CHECK(totalBytes(rig.sentDown) == 200 * (20 + 23));
    CHECK(totalBytes(rig.sentUp) == 300 * (10 + 27));
}

TEST_CASE("Replayed or altered or cut-off datagrams change nothing") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed());
    RigClient& client = rig.connect();
    const PeerId peer = rig.peerOf(client);
    for (const Delivery delivery : {Delivery::Reliable, Delivery::Unreliable}) {
        client.dialer.send(delivery, asBytes("up"));
        rig.listener.send(peer, {delivery, bytesOf("down")});
    }
    const Bytes up = rig.flushClient(client).at(0).bytes;
    const Bytes down = rig.flushServer().at(0).bytes;
    const auto expectNoEffect = [&](const std::vector<Bytes>& ups, const std::vector<Bytes>& downs) {
        rig.now += 1ms;
        for (const Bytes& datagram : ups) {
            rig.listener.handleDatagram(hostAddress(66), datagram, rig.now);
        }
        for (const Bytes& datagram : downs) {
            client.dialer.handleDatagram(serverAddress, datagram, rig.now);
        }
        CHECK_FALSE(rig.listener.pollEvent());
        CHECK_FALSE(client.dialer.pollMessage());
        CHECK(rig.listener.stats(peer).lastHeard < rig.now);
        CHECK(client.dialer.stats().lastHeard < rig.now);
        CHECK(rig.flushServer().empty());
        CHECK(rig.flushClient(client).empty());
    };
    expectNoEffect(damagedCopies(up), damagedCopies(down));
    expectNoEffect({down}, {up});

    rig.up.push({client.address, up}, rig.now);
    rig.down.push({client.address, down}, rig.now);
    rig.run(50ms);
    CHECK(rig.count(Kind::Message) == 2);
    CHECK(client.inbox.size() == 2);
    expectNoEffect({up}, {down});
}

TEST_CASE("The replay window takes each counter once") {
    CAPTURE(test::seed());
    Random random(test::seed(), "window");
    AntiReplayWindow window;
    std::set<Counter> seen{0};
    for (int step = 0; step < 20000; ++step) {
        const Counter newest = *seen.rbegin();
        const int reach = random.percent(2) ? 400 : 20;
        const auto counter =
            static_cast<Counter>(std::max(0, static_cast<int>(newest) + random.between(-reach, reach)));
        const bool fresh = !seen.contains(counter) && counter + AntiReplayWindow::span >= newest;
        REQUIRE(window.isFresh(counter) == fresh);
        if (fresh) {
            window.add(counter);
            seen.insert(counter);
        }
        const Counter probe = window.newest() - std::min(window.newest(), static_cast<Counter>(random.below(33)));
        const ExpandedAck receipt{window.newest(), window.recentlyMissing()};
        REQUIRE(receipt.confirms(probe) == (probe > 0 && seen.contains(probe)));
    }
}

TEST_CASE("Counters carry on past 65536") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed(), {30ms, 10ms, 0.02, 0});
    RigClient& client = rig.connect();
    const Bytes early = rig.sentUp.back().bytes;
    const PeerId peer = rig.peerOf(client);
    while (rig.sentUp.size() < 67000) {
        for (int copy = 0; copy < 4; ++copy) {
            client.dialer.send(Delivery::Unreliable, {});
            rig.listener.send(peer, {Delivery::Unreliable, {}});
        }
        rig.tick();
    }
    client.dialer.send(Delivery::Reliable, asBytes("up"));
    rig.listener.send(peer, {Delivery::Reliable, bytesOf("down")});
    rig.run(2s);
    CHECK(rig.serverReceived(Delivery::Reliable).size() == 1);
    CHECK(std::ranges::count(client.inbox, Delivery::Reliable, &Message::delivery) == 1);
    CHECK(rig.listener.queuedBytes() == 0);

    const std::int64_t bytesIn = rig.listener.stats(peer).bytesIn;
    rig.listener.handleDatagram(client.address, early, rig.now);
    CHECK(rig.listener.stats(peer).bytesIn == bytesIn);
}

TEST_CASE("An overtaken datagram loses its unreliable message but not its reliable one") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed());
    RigClient& client = rig.connect();
    client.dialer.send(Delivery::Reliable, asBytes("kept"));
    client.dialer.send(Delivery::Unreliable, Bytes{1});
    client.dialer.send(Delivery::Unreliable, Bytes{2});
    const std::vector<Datagram> sent = rig.flushClient(client);
    REQUIRE(sent.size() == 2);
    rig.listener.handleDatagram(client.address, sent[1].bytes, rig.now);
    rig.listener.handleDatagram(client.address, sent[0].bytes, rig.now);
    rig.pollServer();
    CHECK(rig.serverReceived(Delivery::Unreliable) == std::vector<Bytes>{Bytes{2}});
    CHECK(rig.serverReceived(Delivery::Reliable).size() == 1);
    race(rig, client, 2s);
    CHECK(client.dialer.stats().lossOut == 0);
}

TEST_CASE("The largest unreliable message always fits") {
    const Bytes largest(maxUnreliableBytes);
    const Packet packet{
        .ack = {0, UINT32_MAX, 1h}, .challenge = PathToken{}, .echo = PathToken{}, .unreliable = largest};
    CHECK(PacketCipher(HandshakeResult{}).seal(encode(packet)).size() <= maxDatagramBytes);
}

TEST_CASE("Neither messages nor keys show on the wire") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed());
    RigClient& client = rig.connect();
    const Bytes secret = randomBytes(rig.random, 8);
    for (const Delivery delivery : {Delivery::Reliable, Delivery::Unreliable}) {
        client.dialer.send(delivery, secret);
        rig.listener.send(rig.peerOf(client), {delivery, secret});
    }
    rig.run(1s);
    REQUIRE(client.inbox.size() + rig.count(Kind::Message) == 4);
    for (const auto* log : {&rig.sentUp, &rig.sentDown}) {
        for (const Datagram& datagram : *log) {
            CHECK_FALSE(test::contains(asText(datagram.bytes), asText(secret)));
            CHECK_FALSE(test::contains(asText(datagram.bytes), asText(client.keys.publicKey)));
            CHECK_FALSE(test::contains(asText(datagram.bytes), asText(rig.serverKeys.publicKey)));
        }
    }
}

TEST_CASE("A changed address costs a race at most two snapshots") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed(), {.delay = 75ms});
    RigClient& client = rig.connect();
    const Address old = client.address;
    race(rig, client, 1s);
    client.address = hostAddress(2, 6000);
    race(rig, client, 100ms); // What was on its way to the old address is lost.
    client.inbox.clear();
    rig.sentDown.clear();
    CHECK(rig.listener.address(rig.peerOf(client)) == old);

    race(rig, client, 1s);
    rig.run(100ms);
    CHECK(client.inbox.size() >= 18);
    CHECK(bytesAt(rig.sentDown, old) == 0);
    CHECK(rig.listener.address(rig.peerOf(client)) == client.address);
    CHECK(rig.events.size() == 1 + rig.count(Kind::Message));
}

TEST_CASE("An idle client on an awful link can change its address") {
    for (int run = 0; run < 10; ++run) {
        CAPTURE(test::seed(run));
        TransportFixture rig(test::seed(run), awfulLink);
        RigClient& client = rig.connect();
        client.address = hostAddress(2);
        rig.listener.send(rig.peerOf(client), {Delivery::Reliable, Bytes(5000)});
        CHECK(rig.runUntil([&] { return !client.inbox.empty(); }, 20s));
    }
}

TEST_CASE("A client that claims a victim's address cannot aim the server at it") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed());
    RawClient liar(rig);
    const Address victim = hostAddress(66);
    rig.listener.send(liar.peer(), {Delivery::Reliable, Bytes(maxReliableBytes)});
    std::size_t spent = 0;
    for (int tick = 0; tick < 300; ++tick) {
        const Bytes datagram = liar.seal({.echo = PathToken{static_cast<std::uint8_t>(tick)}});
        rig.listener.handleDatagram(victim, datagram, rig.now);
        rig.listener.handleDatagram(victim, datagram, rig.now); // A replay earns nothing.
        spent += datagram.size();
        rig.listener.send(liar.peer(), {Delivery::Unreliable, Bytes(500)});
        rig.tick();
        REQUIRE(bytesAt(rig.sentDown, victim) <= spent);
    }
    CHECK(bytesAt(rig.sentDown, victim) > 0);
    CHECK(rig.listener.address(liar.peer()) != victim);
}

TEST_CASE("A datagram stolen and sent from elsewhere moves the path only until the next") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed());
    RigClient& client = rig.connect();
    const Address thief = hostAddress(66);
    client.dialer.send(Delivery::Unreliable, Bytes(40));
    const Bytes stolen = rig.flushClient(client).at(0).bytes;
    const bool overtaken = GENERATE(false, true);
    if (overtaken) {
        race(rig, client, 100ms);
        client.inbox.clear();
    }
    rig.listener.handleDatagram(thief, stolen, rig.now);
    rig.tick();
    race(rig, client, 1s);
    CHECK(bytesAt(rig.sentDown, thief) <= (overtaken ? 0 : stolen.size()));
    CHECK(client.inbox.size() >= 19);
}

TEST_CASE("Round trip and loss are measured near the truth") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed(), {.delay = 100ms - 1ms});
    RigClient& client = rig.connect();
    rig.run(5s); // Keep-alives alone, whose acknowledgements are up to 500 ms old.
    CHECK(std::chrono::abs(client.dialer.stats().roundTrip - 200ms) < 2ms);
    CHECK(rig.listener.stats(rig.peerOf(client)).jitter < 2ms);

    rig.up.setFaults({75ms, 20ms, 0.25, 0.1});
    rig.down.setFaults({75ms, 20ms, 0, 0.1});
    race(rig, client, 30s);
    const LinkStats atClient = client.dialer.stats();
    const LinkStats atServer = rig.listener.stats(rig.peerOf(client));
    for (const LinkStats& stats : {atClient, atServer}) {
        CHECK(std::chrono::abs(stats.roundTrip - 165ms) < 25ms); // Each way waits half a tick to be read.
        CHECK(stats.jitter > 3ms);
        CHECK(stats.jitter < 40ms);
    }
    CHECK(std::abs(atClient.lossOut - 0.25) < 0.11);
    CHECK(std::abs(atServer.lossIn - 0.25) < 0.11);
    CHECK(atClient.lossIn == 0);
    CHECK(atServer.lossOut == 0);
    CHECK(atServer.bytesOut >= atClient.bytesIn);
    CHECK(atServer.bytesOut < atClient.bytesIn + 200);
}

TEST_CASE("A flood is cut to the rate limit which forgeries cannot spend") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed());
    RawClient client(rig);
    Bytes forged = client.seal({});
    forged.back() ^= 1U;
    for (int count = 0; count < 2000; ++count) {
        rig.listener.handleDatagram(hostAddress(66), forged, rig.now);
    }
    const auto flood = [&] {
        rig.events.clear();
        for (int count = 0; count < 2000; ++count) {
            client.send({.unreliable = ByteView{}});
            rig.pollServer();
        }
        return rig.count(Kind::Message);
    };
    CHECK(flood() == 1024);
    rig.now += 1s;
    CHECK(flood() == 250);
}

TEST_CASE("Frames of a later release are skipped") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed());
    RawClient client(rig);
    client.send(Bytes{0, 0, 0, 0, /* type, length, body: */ 77, 2, 9, 9, /* unreliable: */ 1, 42});
    rig.pollServer();
    CHECK(rig.serverReceived(Delivery::Unreliable) == std::vector<Bytes>{Bytes{42}});
}

} // namespace mazerace::net
