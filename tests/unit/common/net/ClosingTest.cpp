#include "tests/support/Catch.hpp"
#include "tests/support/Seeds.hpp"
#include "tests/unit/common/net/RawClient.hpp"

namespace mazerace::net {

TEST_CASE("An idle connection lives on two keep-alives a second") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed(), poorLink);
    const RigClient& client = rig.connect();
    rig.sentUp.clear();
    rig.sentDown.clear();
    rig.run(60s);
    CHECK(client.connected());
    CHECK(rig.listener.connectionCount() == 1);
    for (const std::size_t sent : {rig.sentUp.size(), rig.sentDown.size()}) {
        CHECK(sent >= 110);
        CHECK(sent <= 121);
    }
}

TEST_CASE("Both ends time out after ten seconds of silence") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed());
    const RigClient& client = rig.connect();
    rig.setFaults({.loss = 1});
    rig.run(silenceTimeout - 200ms);
    CHECK(client.connected());
    CHECK(rig.listener.connectionCount() == 1);
    rig.run(400ms);
    CHECK(client.dialer.state() == ClientTransport::State::Closed);
    CHECK(client.dialer.closeReason() == CloseReason::TimedOut);
    REQUIRE(rig.events.size() == 2);
    CHECK(rig.events.back().reason == CloseReason::TimedOut);
    CHECK(rig.listener.connectionCount() == 0);
}

TEST_CASE("A client that stalls for eight seconds loses nothing") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed());
    RigClient& client = rig.connect();
    client.stalled = true;
    rig.listener.send(rig.peerOf(client), {Delivery::Reliable, Bytes(3000)});
    for (int tick = 0; tick < secondsToTicks(8); ++tick) {
        rig.listener.send(rig.peerOf(client), {Delivery::Unreliable, Bytes(100)});
        rig.tick();
    }
    client.stalled = false;
    rig.run(2s);
    CHECK(client.connected());
    CHECK(client.inbox.size() == 1 + secondsToTicks(8));
    CHECK(rig.listener.stats(rig.peerOf(client)).lossOut == 0);
    CHECK(rig.listener.queuedBytes() == 0);
}

TEST_CASE("A refusal gets through heavy loss before the close") {
    constexpr int runs = 50;
    int toldOfClose = 0;
    for (int run = 0; run < runs; ++run) {
        CAPTURE(test::seed(run));
        TransportFixture rig(test::seed(run), awfulLink);
        RigClient& client = rig.dial();
        REQUIRE(rig.runUntil([&] { return !rig.events.empty(); }, 5s));
        rig.listener.send(rig.peerOf(client), {Delivery::Reliable, bytesOf("banned")});
        rig.listener.close(rig.peerOf(client), rig.now);
        client.dialer.send(Delivery::Reliable, asBytes("hello"));
        rig.run(Connection::drainTimeout + 1s);
        REQUIRE(client.inbox.size() == 1);
        REQUIRE(rig.events.size() == 1);
        REQUIRE(rig.listener.connectionCount() == 0);
        toldOfClose += client.dialer.state() == ClientTransport::State::Closed ? 1 : 0;
    }
    CHECK(toldOfClose >= runs - 2);
}

TEST_CASE("A graceful close does not wait for ever") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed());
    RawClient deaf(rig);
    deaf.send({.unreliable = ByteView{}});
    rig.listener.send(deaf.peer(), {Delivery::Reliable, bytesOf("banned")});
    rig.listener.close(deaf.peer(), rig.now);
    rig.run(Connection::drainTimeout - 100ms);
    CHECK(rig.listener.connectionCount() == 1);
    rig.run(200ms);
    CHECK(rig.listener.connectionCount() == 0);
    CHECK(rig.events.size() == 1); // Not even the message that came before the close.

    rig.listener.send(deaf.peer(), {Delivery::Reliable, bytesOf("anyone?")});
    rig.listener.close(deaf.peer(), rig.now);
    CHECK(rig.flushServer().empty());
}

TEST_CASE("Any one close datagram brings the client's last message") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed());
    RigClient& client = rig.connect();
    client.dialer.send(Delivery::Reliable, asBytes("bye"));
    client.dialer.close();
    CHECK(client.dialer.state() == ClientTransport::State::Closed);
    const std::vector<Datagram> copies = rig.flushClient(client);
    REQUIRE(copies.size() >= 3);
    CHECK(rig.flushClient(client).empty());

    rig.listener.handleDatagram(client.address, copies.back().bytes, rig.now);
    CHECK(rig.flushServer().empty());
    CHECK(rig.listener.identity(rig.peerOf(client)) == client.keys.publicKey); // Its events are still to be polled.
    rig.pollServer();
    REQUIRE(rig.events.size() == 3);
    CHECK(asText(rig.events[1].message.bytes) == "bye");
    CHECK(rig.events[2].kind == PeerEvent::Kind::Closed);
    CHECK(rig.events[2].reason == CloseReason::Closed);
}

} // namespace mazerace::net
