#include "tests/support/Catch.hpp"
#include "tests/support/Seeds.hpp"
#include "tests/unit/common/net/TransportFixture.hpp"

namespace mazerace::net {
namespace {

using Kind = PeerEvent::Kind;

/// The listener's answer to one datagram.
std::vector<Datagram> ask(TransportFixture& rig, const Address& from, const Bytes& datagram) {
    rig.listener.handleDatagram(from, datagram, rig.now);
    return rig.flushServer();
}

Initiation withCookie(TransportFixture& rig, const Address& from) {
    Initiation initiation{.ephemeral = makeKeyPair(rig.random).publicKey};
    initiation.cookie = std::get<CookieReply>(decodeHandshake(ask(rig, from, encode(initiation)).at(0).bytes)).cookie;
    return initiation;
}

RigClient& dialUntilAsked(TransportFixture& rig) {
    RigClient& client = rig.dial();
    client.trusting = false;
    REQUIRE(rig.runUntil([&] { return client.dialer.state() == ClientTransport::State::AwaitingTrust; }, 1s));
    return client;
}

} // namespace

TEST_CASE("A handshake tells each side who the other is") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed());
    const RigClient& client = rig.connect();
    CHECK(client.dialer.serverKey() == rig.serverKeys.publicKey);
    CHECK(client.dialer.serverVersions() == VersionRange{transportVersion, transportVersion});
    REQUIRE(rig.events.size() == 1);
    CHECK(rig.listener.identity(rig.events[0].peer) == client.keys.publicKey);
    CHECK(rig.listener.address(rig.events[0].peer) == client.address);
    CHECK(rig.listener.handshakeCount() == 0);
}

TEST_CASE("The handshake is quick at 400 ms and 25 percent loss") {
    constexpr int runs = 100;
    Duration total{};
    for (int run = 0; run < runs; ++run) {
        CAPTURE(test::seed(run));
        TransportFixture rig(test::seed(run), awfulLink);
        const Time start = rig.now;
        const RigClient& client = rig.dial();
        REQUIRE(rig.runUntil([&] { return client.connected(); }, 5s));
        total += rig.now - start;
        rig.run(2s);
        REQUIRE(rig.count(Kind::Connected) == 1);
    }
    CHECK(toSeconds(total / runs) < 1.8); // Three round trips alone take 1.25 s.
}

TEST_CASE("An unproved address gets no state and fewer bytes than it sent") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed());
    const Bytes proved = encode(withCookie(rig, hostAddress(1)));
    std::size_t answered = 0;
    for (const Bytes& datagram : damagedCopies(proved)) {
        const std::vector<Datagram> replies = ask(rig, hostAddress(2), datagram);
        REQUIRE(totalBytes(replies) <= datagram.size() / 4);
        answered += replies.size();
    }
    CHECK(answered > 0);

    ask(rig, hostAddress(1, 5001), proved);
    CHECK(rig.listener.handshakeCount() == 0);
    CHECK(totalBytes(ask(rig, hostAddress(1), proved)) <= proved.size());
    CHECK(rig.listener.handshakeCount() == 1);
    rig.run(handshakeLifetime + 1s);
    CHECK(rig.sentDown.empty());
    CHECK(rig.listener.handshakeCount() == 0);
}

TEST_CASE("A cookie is good for one key and for a limited time") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed());
    Initiation initiation = withCookie(rig, hostAddress(1));
    std::size_t expected = 0;
    SECTION("another key") {
        initiation.ephemeral = makeKeyPair(rig.random).publicKey;
    }
    SECTION("too late") {
        rig.now += 2 * CookieIssuer::period;
    }
    SECTION("in time") {
        rig.now += CookieIssuer::period;
        expected = 1;
    }
    ask(rig, hostAddress(1), encode(initiation));
    CHECK(rig.listener.handshakeCount() == expected);
}

TEST_CASE("Each side can learn that the other speaks another version") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed());
    Initiation fromTheFuture = withCookie(rig, hostAddress(1));
    fromTheFuture.version = transportVersion + 1;
    const HandshakeDatagram reply = decodeHandshake(ask(rig, hostAddress(1), encode(fromTheFuture)).at(0).bytes);
    CHECK(std::get<CookieReply>(reply).versions.newest == transportVersion);
    CHECK(rig.listener.handshakeCount() == 0);

    RigClient& client = rig.dial();
    CHECK_FALSE(client.dialer.serverVersions());
    const auto first = std::get<Initiation>(decodeHandshake(rig.flushClient(client).at(0).bytes));
    client.dialer.handleDatagram(serverAddress, encode(CookieReply{{}, {5, 6}}), rig.now);
    CHECK_FALSE(client.dialer.serverVersions());
    client.dialer.handleDatagram(serverAddress, encode(CookieReply{attemptTagOf(first.ephemeral), {5, 6}}), rig.now);
    CHECK(client.dialer.serverVersions() == VersionRange{5, 6});
    CHECK(rig.runUntil([&] { return client.connected(); }, 1s)); // It was only a hint.
}

TEST_CASE("Damaged copies of every handshake datagram do not stop the real ones") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed());
    RigClient& client = rig.dial();
    for (int round = 0; round < 10 && !client.connected(); ++round) {
        rig.now += 200ms;
        client.dialer.trust(rig.now);
        for (const Datagram& datagram : rig.flushClient(client)) {
            const std::size_t before = rig.listener.connectionCount();
            for (const Bytes& damaged : damagedCopies(datagram.bytes)) {
                rig.listener.handleDatagram(client.address, damaged, rig.now);
            }
            REQUIRE(rig.listener.connectionCount() == before);
            rig.flushServer();
            rig.now += 100ms;
            rig.listener.handleDatagram(client.address, datagram.bytes, rig.now);
        }
        const Datagram reply = rig.flushServer().at(0);
        const ClientTransport::State before = client.dialer.state();
        for (const Bytes& damaged : damagedCopies(reply.bytes)) {
            client.dialer.handleDatagram(serverAddress, damaged, rig.now);
        }
        REQUIRE(client.dialer.state() == before);
        client.dialer.handleDatagram(serverAddress, reply.bytes, rig.now);
    }
    CHECK(client.connected());
    CHECK(rig.listener.connectionCount() == 1);
}

TEST_CASE("A forged cookie only costs a round trip") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed());
    RigClient& client = rig.dial();
    const auto first = std::get<Initiation>(decodeHandshake(rig.flushClient(client).at(0).bytes));
    for (std::uint8_t guess = 1; guess < 100; ++guess) {
        const CookieReply forged{attemptTagOf(first.ephemeral), {1, 9}, {guess}};
        client.dialer.handleDatagram(serverAddress, encode(forged), rig.now);
        REQUIRE(rig.flushClient(client).size() == (guess <= 3 ? 1U : 0U));
    }
    CHECK(rig.runUntil([&] { return client.connected(); }, 1s));
}

TEST_CASE("A replayed conversation neither disturbs a connection nor brings it back") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed());
    RigClient& client = rig.connect();
    client.dialer.send(Delivery::Reliable, asBytes("once"));
    rig.run(200ms);
    const auto replay = [&, recordedUp = rig.sentUp, recordedDown = rig.sentDown] {
        for (const Datagram& datagram : recordedUp) {
            rig.up.push(datagram, rig.now);
            rig.tick();
        }
        for (const Datagram& datagram : recordedDown) {
            rig.down.push(datagram, rig.now);
        }
        rig.run(200ms);
    };
    replay();
    CHECK(client.connected());
    CHECK(rig.events.size() == 2);

    client.dialer.close();
    rig.run(100ms);
    replay();
    CHECK(rig.events.size() == 3);
    CHECK(rig.listener.connectionCount() == 0);
}

TEST_CASE("Nothing is sent while the player decides and the dialer recovers afterwards") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed());
    RigClient& client = dialUntilAsked(rig);
    rig.sentUp.clear();
    rig.run(60s);
    CHECK(rig.sentUp.empty());
    CHECK(rig.listener.handshakeCount() == 0);

    client.dialer.trust(rig.now);
    client.dialer.send(Delivery::Reliable, asBytes("hello"));
    rig.run(300ms);
    CHECK(client.connected());
    CHECK(rig.serverReceived(Delivery::Reliable).size() == 1);
}

TEST_CASE("A restarted server gets the early messages only if it has the trusted key") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed());
    RigClient& client = dialUntilAsked(rig);
    const bool sameKey = GENERATE(true, false);
    const KeyPair keys = sameKey ? rig.serverKeys : makeKeyPair(rig.random);
    rig.listener = ServerTransport(keys, rig.random.split(), 4);
    client.dialer.trust(rig.now);
    client.dialer.send(Delivery::Reliable, asBytes("password"));
    rig.run(5s);
    CHECK(client.dialer.state() ==
          (sameKey ? ClientTransport::State::Connected : ClientTransport::State::AwaitingTrust));
    CHECK(client.dialer.serverKey() == keys.publicKey);

    client.trusting = true;
    rig.run(1s);
    CHECK(client.connected());
    CHECK(rig.serverReceived(Delivery::Reliable).size() == (sameKey ? 1U : 0U));
}

TEST_CASE("The dialer goes on with the candidate that answers") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed());
    const Address silent{{0x20, 0x01, 0x0d, 0xb8}, 4000};
    RigClient& client = rig.dial(hostAddress(1), {silent, serverAddress});
    CHECK(rig.flushClient(client).size() == 2);
    REQUIRE(rig.runUntil([&] { return client.connected(); }, 1s));
    rig.now += 1s;
    const std::vector<Datagram> sent = rig.flushClient(client);
    REQUIRE(sent.size() == 1);
    CHECK(sent[0].address == serverAddress);
}

TEST_CASE("Dialing is paced and never gives up") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed(), {.loss = 1});
    const RigClient& client = rig.dial();
    rig.run(60s);
    CHECK(rig.sentUp.size() < 150);
    rig.setFaults({});
    CHECK(rig.runUntil([&] { return client.connected(); }, 1500ms));
}

TEST_CASE("Closing before the server has confirmed still frees its place") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed(), {.delay = 100ms});
    RigClient& client = rig.dial();
    REQUIRE(rig.runUntil([&] { return rig.listener.connectionCount() == 1; }, 1s));
    REQUIRE(client.dialer.state() == ClientTransport::State::Dialing);
    client.dialer.close();
    rig.run(300ms);
    CHECK(client.dialer.state() == ClientTransport::State::Closed);
    CHECK(rig.listener.connectionCount() == 0);
}

} // namespace mazerace::net
