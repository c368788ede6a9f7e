#include "common/io/process/System.hpp"
#include "common/io/sockets/UdpSocket.hpp"
#include "tests/support/Catch.hpp"

#include <algorithm>
#include <csignal>
#include <thread>

namespace mazerace::io {
namespace {

constexpr IpAddress loopbackV4 = ipV4(127, 0, 0, 1);
constexpr IpAddress loopbackV6{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1};

/// Only a failing test waits this long.
constexpr Duration patience = 20s;

void ignore(const Address& /*from*/, ByteView /*datagram*/) {}

struct Inbox {
    std::vector<std::string> texts;
    Address lastSender;
};

UdpSocket::Handler into(Inbox& inbox) {
    return [&inbox](const Address& from, ByteView datagram) {
        inbox.texts.emplace_back(asText(datagram));
        inbox.lastSender = from;
    };
}

bool receives(EventLoop& loop, const Inbox& inbox, std::size_t count) {
    const Time giveUp = now() + patience;
    while (inbox.texts.size() < count && now() < giveUp) {
        loop.runUntil(now() + 1ms);
    }
    return inbox.texts.size() == count;
}

/// A server on IPv4 loopback, and a client.
struct Pair {
    EventLoop loop;
    Inbox inbox;
    UdpSocket server = UdpSocket::listen(loop, {loopbackV4}, into(inbox)).value();
    UdpSocket client = UdpSocket::open(loop, ignore).value();
    Address serverAddress{loopbackV4, server.port()};
};

void checkRoundTrip(const IpAddress& bound, const IpAddress& dialled) {
    EventLoop loop;
    Inbox atServer;
    Inbox atClient;
    auto server = UdpSocket::listen(loop, {bound}, into(atServer)).value();
    auto client = UdpSocket::open(loop, into(atClient)).value();

    client.send({dialled, server.port()}, asBytes("ping"));
    REQUIRE(receives(loop, atServer, 1));
    CHECK(atServer.lastSender.ip == dialled);
    CHECK(atServer.lastSender.port == client.port());
    server.send(atServer.lastSender, asBytes("pong"));
    REQUIRE(receives(loop, atClient, 1));
    CHECK(atClient.texts[0] == "pong");
    CHECK(atClient.lastSender == Address{dialled, server.port()});
}

} // namespace

TEST_CASE("Datagrams go both ways over IPv4") {
    checkRoundTrip(loopbackV4, loopbackV4);
    checkRoundTrip(ipV4(0, 0, 0, 0), loopbackV4);
    checkRoundTrip(IpAddress{}, loopbackV4);
}

TEST_CASE("Datagrams go both ways over IPv6") {
    if (EventLoop loop; !UdpSocket::listen(loop, {loopbackV6}, ignore)) {
        test::skip("this machine has no IPv6");
        return;
    }
    checkRoundTrip(loopbackV6, loopbackV6);
    checkRoundTrip(IpAddress{}, loopbackV6);
}

TEST_CASE("A port in use is refused until its socket goes") {
    EventLoop loop;
    std::optional first = UdpSocket::listen(loop, {loopbackV4}, ignore).value();
    const Address taken{loopbackV4, first->port()};
    const auto second = UdpSocket::listen(loop, taken, ignore);
    REQUIRE_FALSE(second);
    CHECK(second.error().message ==
          "cannot listen on UDP port " + std::to_string(taken.port) + ": it is already in use");
    first.reset();
    CHECK(UdpSocket::listen(loop, taken, ignore));
}

TEST_CASE("An oversized datagram is dropped rather than cut short") {
    Pair pair;
    const std::string largest(UdpSocket::maxDatagramBytes, 'x');
    for (const std::string& text : {largest + "x", largest + largest, std::string(), largest}) {
        pair.client.send(pair.serverAddress, asBytes(text));
    }
    REQUIRE(receives(pair.loop, pair.inbox, 2));
    CHECK(pair.inbox.texts == std::vector<std::string>{"", largest});
}

TEST_CASE("A burst of several batches arrives whole") {
    Pair pair;
    for (int count = 0; count < 200; ++count) {
        pair.client.send(pair.serverAddress, asBytes("burst"));
    }
    CHECK(receives(pair.loop, pair.inbox, 200));
}

TEST_CASE("One loop serves a thousand sockets") {
    constexpr std::size_t count = 1000;
    raiseOpenFileLimit();
    EventLoop loop;
    Inbox inbox;
    std::vector<UdpSocket> sockets;
    while (sockets.size() < count) {
        UdpSocket& socket = sockets.emplace_back(UdpSocket::open(loop, into(inbox)).value());
        socket.send({loopbackV4, socket.port()}, asBytes("to myself"));
    }
    CHECK(receives(loop, inbox, count));
}

TEST_CASE("A loop dozes through datagrams, but not while it is behind with them") {
    EventLoop loop;
    int handled = 0;
    const auto slowly = [&](const Address& /*from*/, ByteView /*datagram*/) {
        ++handled;
        sleepUntil(now() + 6ms); // All the time that catching up gets.
    };
    std::array sockets{UdpSocket::listen(loop, {loopbackV4}, slowly).value(),
                       UdpSocket::listen(loop, {loopbackV4}, slowly).value()};
    loop.runUntil(now());
    for (UdpSocket& socket : sockets) {
        socket.send({loopbackV4, socket.port()}, asBytes("to myself"));
    }
    loop.dozeUntil(now() + 10ms);
    CHECK(handled == 0);
    const Time giveUp = now() + patience;
    while (handled == 0 && now() < giveUp) {
        loop.runUntil(now());
    }
    REQUIRE(handled == 1);
    while (handled == 1 && now() < giveUp) {
        loop.dozeUntil(now() + 1ms);
    }
    CHECK(handled == 2);
}

TEST_CASE("Failed sends do not stop a socket from receiving") {
    Pair pair;
    const Address closed{loopbackV4, UdpSocket::listen(pair.loop, {loopbackV4}, ignore).value().port()};
    pair.server.send(closed, asBytes("nobody listens"));
    pair.server.send({loopbackV6, closed.port}, asBytes("the wrong family"));
    pair.server.send(closed, Bytes(100'000));
    pair.loop.runUntil(now());
    pair.client.send(pair.serverAddress, asBytes("still here"));
    CHECK(receives(pair.loop, pair.inbox, 1));
}

TEST_CASE("A moved socket keeps receiving") {
    Pair pair;
    pair.client.send(pair.serverAddress, asBytes("hello"));
    pair.client = std::move(pair.server);
    CHECK(receives(pair.loop, pair.inbox, 1));
}

TEST_CASE("A handler may destroy its own socket") {
    EventLoop loop;
    int calls = 0;
    std::optional<UdpSocket> socket;
    socket = UdpSocket::listen(loop, {loopbackV4}, [&](const Address&, ByteView) {
                 socket.reset();
                 ++calls;
                 loop.stop();
             }).value();
    socket->send({loopbackV4, socket->port()}, asBytes("one"));
    socket->send({loopbackV4, socket->port()}, asBytes("two"));
    loop.runUntil(now() + patience);
    CHECK(calls == 1);
}

TEST_CASE("A loop returns just after its deadline and never before") {
    EventLoop loop;
    Duration best = patience; // The best of many, since a busy machine may delay any one.
    for (int count = 0; count < 1000 && best >= 500us; ++count) {
        const Time deadline = now() + 1200us;
        loop.runUntil(deadline);
        best = std::min(best, now() - deadline);
    }
    CHECK(best >= 0us);
    CHECK(best < 500us);
    CHECK_FALSE(loop.stopped());
}

TEST_CASE("A past deadline still handles what is waiting") {
    Pair pair;
    pair.client.send(pair.serverAddress, asBytes("late"));
    for (const Time giveUp = now() + patience; pair.inbox.texts.empty() && now() < giveUp;) {
        pair.loop.runUntil(Time::min());
    }
    CHECK(pair.inbox.texts.size() == 1);
}

TEST_CASE("Datagrams without end cannot hold a loop past its deadline") {
    EventLoop loop;
    const Time giveUp = now() + patience;
    int echoes = 0;
    std::optional<UdpSocket> socket;
    socket = UdpSocket::listen(loop, {loopbackV4}, [&](const Address& from, ByteView datagram) {
                 if (now() < giveUp) {
                     socket->send(from, datagram);
                     ++echoes;
                 }
             }).value();
    socket->send({loopbackV4, socket->port()}, asBytes("echo"));
    loop.runUntil(now() + 10ms);
    loop.runUntil(now() - 10ms);
    CHECK(echoes > 1);
    CHECK(now() < giveUp);
}

TEST_CASE("Another thread can stop a loop for good") {
    EventLoop loop;
    const std::jthread other([&loop] { loop.stop(); });
    loop.runUntil(Time::max());
    CHECK(loop.stopped());
    loop.runUntil(Time::max());
}

TEST_CASE("A signal stops a loop that asked for it") {
    for (const int signal : {SIGINT, SIGTERM}) {
        EventLoop loop;
        loop.stopOnSignals();
        REQUIRE(std::raise(signal) == 0);
        loop.runUntil(Time::max());
        CHECK(loop.stopped());
    }
}

} // namespace mazerace::io
