#include "common/io/process/System.hpp"
#include "common/io/sockets/UdpSocket.hpp"
#include "tests/support/Catch.hpp"

namespace mazerace::io {
namespace {

constexpr IpAddress firstLoopback = ipV4(127, 0, 0, 1);
constexpr IpAddress secondLoopback = ipV4(127, 0, 0, 2);

/// A server that listens everywhere, and a client. Each keeps the addresses that it hears from.
struct Exchange {
    explicit Exchange(const IpAddress& everywhere)
        : server(
              UdpSocket::listen(loop, {everywhere}, [this](const Address& from, ByteView) { askers.push_back(from); })
                  .value()),
          client(UdpSocket::open(loop, [this](const Address& from, ByteView) { answerers.push_back(from); }).value()) {
        server.stampArrivals(); // The stamp shares a buffer with the address.
        client.allowBroadcasts();
    }

    Address serverAt(const IpAddress& ip) const { return {ip, server.port()}; }

    void await(const std::vector<Address>& heard, std::size_t count) {
        for (const Time giveUp = now() + 20s; heard.size() < count && now() < giveUp;) {
            loop.runUntil(now() + 1ms);
        }
        REQUIRE(heard.size() == count);
    }

    Address ask(const IpAddress& ip) {
        client.send(serverAt(ip), asBytes("ping"));
        await(askers, askers.size() + 1);
        return askers.back();
    }

    EventLoop loop;
    std::vector<Address> askers;
    std::vector<Address> answerers;
    UdpSocket server;
    UdpSocket client;
};

} // namespace

TEST_CASE("Each answer leaves from the address that was asked, alone or in a batch") {
    Exchange exchange(GENERATE(IpAddress{}, ipV4(0, 0, 0, 0)));
    exchange.server.send(exchange.ask(secondLoopback), asBytes("pong"));
    std::vector<Address> expected{exchange.serverAt(secondLoopback)};

    std::vector<Datagram> batch;
    for (std::uint8_t last = 1; last <= 40; ++last) {
        batch.push_back({exchange.ask(ipV4(127, 0, 0, last)), {last}});
        expected.push_back(exchange.serverAt(ipV4(127, 0, 0, last)));
    }
    batch.push_back({{firstLoopback, exchange.client.port()}, {}}); // It must not inherit an earlier one's source.
    expected.push_back(exchange.serverAt(firstLoopback));
    exchange.server.send(batch);

    exchange.await(exchange.answerers, expected.size());
    CHECK(exchange.answerers == expected);
}

TEST_CASE("A broadcast is answered from a unicast address") {
    Exchange exchange(GENERATE(IpAddress{}, ipV4(0, 0, 0, 0)));
    const Address asker = exchange.ask(ipV4(127, 255, 255, 255));
    CHECK(asker.local == firstLoopback);
    exchange.server.send(asker, asBytes("pong"));
    exchange.await(exchange.answerers, 1);
    CHECK(exchange.answerers[0] == exchange.serverAt(firstLoopback));
}

TEST_CASE("An answer whose source has left the machine goes from another, and holds up no other") {
    Exchange exchange(GENERATE(IpAddress{}, ipV4(0, 0, 0, 0)));
    const Address asker = exchange.ask(secondLoopback);
    Address stale = asker;
    stale.local = ipV4(192, 0, 2, 77);
    exchange.server.send(std::vector<Datagram>{{asker, {1}}, {stale, {2}}, {asker, {3}}});

    exchange.await(exchange.answerers, 3);
    CHECK(exchange.answerers == std::vector{exchange.serverAt(secondLoopback), exchange.serverAt(firstLoopback),
                                            exchange.serverAt(secondLoopback)});
    CHECK(exchange.server.drops().out == 0);
}

} // namespace mazerace::io
