#include "tests/support/Catch.hpp"
#include "tests/support/Seeds.hpp"
#include "tests/unit/common/net/RawClient.hpp"

namespace mazerace::net {
namespace {

bool closedFor(const TransportFixture& rig, CloseReason reason) {
    return rig.count(PeerEvent::Kind::Closed) == 1 && rig.events.back().reason == reason;
}

} // namespace

TEST_CASE("Reliable messages arrive once and in order on bad links") {
    for (int run = 0; run < 8; ++run) {
        CAPTURE(test::seed(run));
        TransportFixture rig(test::seed(run), run % 2 == 0 ? poorLink : awfulLink);
        RigClient& client = rig.connect();
        std::vector<std::size_t> sizes{0, 1, maxFragmentBytes, maxFragmentBytes + 1, maxReliableBytes};
        while (sizes.size() < 400) {
            sizes.push_back(static_cast<std::size_t>(rig.random.below(rig.random.percent(10) ? 5000 : 30)));
        }
        rig.random.shuffle(sizes);
        std::vector<Bytes> downward;
        std::vector<Bytes> upward;
        for (const std::size_t size : sizes) {
            downward.push_back(randomBytes(rig.random, size));
            upward.push_back(randomBytes(rig.random, std::min(size, maxClientReliableBytes)));
            rig.listener.send(rig.peerOf(client), {Delivery::Reliable, downward.back()});
            client.dialer.send(Delivery::Reliable, upward.back());
            rig.run(rig.random.percent(10) ? tickTime : 0s);
        }
        REQUIRE(rig.runUntil([&] { return rig.listener.queuedBytes() == 0 && rig.events.size() > sizes.size(); }, 60s));
        rig.run(5s);
        CHECK(std::ranges::equal(client.inbox, downward, {}, &Message::bytes));
        CHECK(std::ranges::equal(rig.serverReceived(Delivery::Reliable), upward));
        CHECK(std::ranges::all_of(rig.sentDown, [](const Datagram& d) { return d.bytes.size() <= maxDatagramBytes; }));
    }
}

TEST_CASE("On a clean link the largest message is sent once and at a bounded pace") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed(), {.delay = 75ms});
    const RigClient& client = rig.connect();
    rig.sentDown.clear();
    rig.listener.send(rig.peerOf(client), {Delivery::Reliable, Bytes(maxReliableBytes)});
    rig.tick();
    CHECK(rig.sentDown.size() == Connection::maxDatagramsPerFlush);
    REQUIRE(rig.runUntil([&] { return rig.listener.queuedBytes() == 0; }, 1s));
    CHECK(client.inbox.size() == 1);
    CHECK(totalBytes(rig.sentDown) < maxReliableBytes * 103 / 100);
}

TEST_CASE("Resends wait a round trip and back off to once a second") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed(), {.delay = 49ms});
    const RigClient& client = rig.connect();
    rig.down.setFaults({.loss = 1});
    rig.listener.send(rig.peerOf(client), {Delivery::Reliable, Bytes(500)});
    std::vector<Time> sends;
    for (const Time end = rig.now + 4500ms; rig.now < end;) {
        rig.sentDown.clear();
        rig.tick();
        if (totalBytes(rig.sentDown) > 500) {
            sends.push_back(rig.now);
        }
    }
    const std::vector<Duration> expected{150ms, 300ms, 600ms, 1s, 1s, 1s};
    REQUIRE(sends.size() == expected.size() + 1);
    for (std::size_t index = 0; index < expected.size(); ++index) {
        CHECK(std::chrono::abs(sends[index + 1] - sends[index] - expected[index]) < 2 * tickTime);
    }
}

TEST_CASE("A peer that never acknowledges costs bounded memory and bytes and is closed") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed());
    RawClient deaf(rig);
    const std::size_t bytesPerTick = GENERATE(0U, 1U, 10000U);
    CAPTURE(bytesPerTick);
    const Time start = rig.now;
    rig.listener.send(deaf.peer(), {Delivery::Reliable, Bytes(100)});
    while (rig.count(PeerEvent::Kind::Closed) == 0 && rig.now - start < Connection::stallTimeout + 1s) {
        deaf.send(Packet{});
        if (bytesPerTick > 0) {
            rig.listener.send(deaf.peer(), {Delivery::Reliable, Bytes(bytesPerTick)});
        }
        REQUIRE(rig.listener.queuedBytes() <= ReliableSender::maxQueuedBytes);
        rig.tick();
    }
    CHECK(closedFor(rig, CloseReason::Overflow));
    CHECK(totalBytes(rig.sentDown) < 4 * windowBytes);
    CHECK(rig.listener.queuedBytes() == 0);
}

TEST_CASE("Sending too much or too large closes the connection at both ends") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed());
    RigClient& client = rig.connect();
    SECTION("reliable from the server") {
        rig.listener.send(rig.peerOf(client), {Delivery::Reliable, Bytes(maxReliableBytes + 1)});
    }
    SECTION("reliable from the client") {
        client.dialer.send(Delivery::Reliable, Bytes(maxClientReliableBytes + 1));
    }
    SECTION("unreliable") {
        client.dialer.send(Delivery::Unreliable, Bytes(maxUnreliableBytes + 1));
    }
    SECTION("empty messages without end") {
        for (std::size_t count = 0; count <= ReliableSender::maxQueuedFragments; ++count) {
            rig.listener.send(rig.peerOf(client), {Delivery::Reliable, {}});
        }
    }
    rig.run(100ms);
    CHECK(closedFor(rig, CloseReason::Overflow));
    CHECK(client.dialer.state() == ClientTransport::State::Closed);
    CHECK(client.dialer.closeReason() == CloseReason::Overflow);
}

TEST_CASE("A peer that breaks the rules is closed") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed());
    RawClient client(rig);
    const Bytes full(maxFragmentBytes);
    const auto sendFull = [&](std::uint64_t first, std::size_t count) {
        for (std::uint64_t index = first; index < first + count; ++index) {
            rig.pollServer();
            REQUIRE(rig.count(PeerEvent::Kind::Closed) == 0);
            client.send({.fragments = {{index, false, full}}});
        }
    };
    SECTION("a message without end") {
        sendFull(0, maxClientReliableBytes / maxFragmentBytes + 1);
    }
    SECTION("too many bytes ahead of a gap") {
        sendFull(1, windowBytes / maxFragmentBytes + 1);
    }
    SECTION("a fragment beyond the window") {
        sendFull(windowFragments - 1, 2);
    }
    SECTION("an acknowledgement of the future") {
        client.send({.ack = {.newestLowBits = 500}});
    }
    SECTION("a frame longer than its datagram") {
        client.send(Bytes{0, 0, 0, 0, 2, 100, 0});
    }
    rig.tick();
    CHECK(closedFor(rig, CloseReason::Violation));
    CHECK(rig.listener.connectionCount() == 0);
}

TEST_CASE("Messages that nobody polls are bounded and none is lost") {
    CAPTURE(test::seed());
    TransportFixture rig(test::seed());
    RigClient& client = rig.connect();
    for (int count = 0; count < 200; ++count) {
        client.dialer.send(Delivery::Reliable, Bytes(4000));
    }
    for (int tick = 0; tick < 120; ++tick) {
        rig.now += tickTime;
        for (const Datagram& datagram : rig.flushClient(client)) {
            rig.listener.handleDatagram(client.address, datagram.bytes, rig.now);
        }
        for (const Datagram& datagram : rig.flushServer()) {
            client.dialer.handleDatagram(serverAddress, datagram.bytes, rig.now);
        }
    }
    CHECK(rig.listener.queuedBytes() < 200'000);
    rig.run(5s);
    CHECK(rig.count(PeerEvent::Kind::Message) == 200);
}

} // namespace mazerace::net
