#include "tests/support/Catch.hpp"
#include "tests/support/Seeds.hpp"
#include "tests/unit/common/net/TransportFixture.hpp"

namespace mazerace::net {

TEST_CASE("A thousand clients behind one address all get in within seconds") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed(), {}, 1000);
    for (int index = 0; index < 1000; ++index) {
        rig.dial(hostAddress(1, 10000 + index));
    }
    rig.run(300ms);
    CHECK(rig.listener.connectionCount() + rig.listener.handshakeCount() < 200);
    CHECK(rig.runUntil([&] { return std::ranges::all_of(rig.clients, &RigClient::connected); }, 3s));
    CHECK(rig.count(PeerEvent::Kind::Connected) == 1000);
    CHECK(rig.peers.size() == 1000);
}

TEST_CASE("Greedy networks cannot spend a modest one's handshakes") {
    HandshakeBudget budget;
    int greedy = 0;
    int modest = 0;
    for (int tick = 0; tick < 10 * ticksPerSecond; ++tick) {
        const Time now{ticksToDuration(tick)};
        for (int attempt = 0; attempt < 2000; ++attempt) {
            greedy += budget.take(hostAddress(attempt % 20).ip, now) ? 1 : 0;
        }
        if (tick % 30 == 29) {
            modest += budget.take(hostAddress(100).ip, now) ? 1 : 0;
        }
        budget.forgetIdle(now);
    }
    CHECK(modest == 20);
    CHECK(greedy > 9000);
    CHECK(greedy < 11000);
}

TEST_CASE("The addresses of one IPv6 network share one handshake budget") {
    HandshakeBudget budget;
    int granted = 0;
    for (std::uint8_t last = 0; last < 200; ++last) {
        IpAddress ip{0x20, 0x01, 0x0d, 0xb8};
        ip.back() = last;
        granted += budget.take(ip, Time{}) ? 1 : 0;
    }
    CHECK(granted == 36);
}

TEST_CASE("The handshake budget forgets the networks that it has seen") {
    HandshakeBudget budget;
    for (int host = 0; host < 60000; ++host) {
        const Time now{host * 100us};
        budget.take(hostAddress(host).ip, now);
        if (host % 167 == 0) {
            budget.forgetIdle(now);
            REQUIRE(budget.networkCount() < HandshakeBudget::maxNetworks / 2);
        }
    }
    budget.forgetIdle(Time{10s});
    CHECK(budget.networkCount() == 0);
}

TEST_CASE("A flood of half-open handshakes is bounded and pushes out only its own") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed());
    RigClient& client = rig.dial(hostAddress(1));
    client.trusting = false;
    rig.run(200ms);

    const Key ephemeral = makeKeyPair(rig.random).publicKey;
    for (int index = 0; index < static_cast<int>(ServerHandshake::maxHandshakes) + 50; ++index) {
        const Address from = hostAddress(2 + index % 2, 10000 + index);
        rig.now += 1ms;
        rig.listener.handleDatagram(from, encode(Initiation{.ephemeral = ephemeral}), rig.now);
        const auto reply = std::get<CookieReply>(decodeHandshake(rig.flushServer().back().bytes));
        rig.listener.handleDatagram(from, encode(Initiation{.ephemeral = ephemeral, .cookie = reply.cookie}), rig.now);
    }
    CHECK(rig.listener.handshakeCount() == ServerHandshake::maxHandshakes);

    client.trusting = true;
    CHECK(rig.runUntil([&] { return client.connected(); }, 100ms)); // Too short for a second handshake.
}

TEST_CASE("Cookie replies cannot pile up between flushes") {
    TransportFixture rig(test::seed());
    for (int host = 0; host < 5000; ++host) {
        rig.listener.handleDatagram(hostAddress(host), encode(Initiation{}), rig.now);
    }
    CHECK(rig.flushServer().size() == ServerHandshake::maxCookieRepliesPerFlush);
}

TEST_CASE("A full listener admits the next client when a place is free") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed(), {}, 2);
    RigClient& first = rig.connect(hostAddress(1));
    rig.connect(hostAddress(2));
    const RigClient& third = rig.dial(hostAddress(3));
    rig.run(6s);
    CHECK(third.dialer.state() == ClientTransport::State::Dialing);

    first.dialer.close();
    CHECK(rig.runUntil([&] { return third.connected(); }, 1s));
    CHECK(rig.peerOf(third) == 3);
}

TEST_CASE("One network's newcomers cannot keep a listener full but its settled peers stay") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed(), {}, 4);
    for (int port = 1; port <= 4; ++port) {
        rig.connect(hostAddress(1, port));
    }
    const bool settled = GENERATE(false, true);
    rig.run(settled ? ServerTransport::probation : 0s);
    const RigClient& neighbour = rig.dial(hostAddress(1, 5));
    const RigClient& stranger = rig.dial(hostAddress(2));
    rig.run(2s);
    CHECK_FALSE(neighbour.connected());
    CHECK(stranger.connected() == !settled);
    CHECK(rig.count(PeerEvent::Kind::Closed) == (settled ? 0U : 1U));
    CHECK(rig.listener.connectionCount() == 4);
}

} // namespace mazerace::net
