#include "tests/support/Catch.hpp"
#include "tests/unit/common/net/TransportFixture.hpp"

namespace mazerace::net {
namespace {

/// The rig delivers to a client only what bears its whole address, as a firewall would.
Address askingAt(std::uint8_t serverHost, Address client) {
    client.local = ipV4(192, 0, 2, serverHost);
    return client;
}

} // namespace

TEST_CASE("Cookie, handshake, session and goodbye all leave from the address that was asked") {
    TransportFixture rig("source");
    const RigClient& client = rig.connect(askingAt(2, hostAddress(1)));
    rig.listener.close(rig.peerOf(client), rig.now);
    REQUIRE(rig.runUntil([&] { return !client.connected(); }, 1s));
    CHECK(std::ranges::count(rig.sentDown, client.address, &Datagram::address) == std::ssize(rig.sentDown));
}

TEST_CASE("A path that moves takes the server's address with it") {
    TransportFixture rig("source");
    RigClient& client = rig.connect(askingAt(2, hostAddress(1)));
    client.address = GENERATE(askingAt(2, hostAddress(2)), askingAt(3, hostAddress(1)), askingAt(3, hostAddress(2)));
    rig.listener.send(rig.peerOf(client), {Delivery::Reliable, Bytes(5000)});
    CHECK(rig.runUntil([&] { return !client.inbox.empty(); }, 5s));
    CHECK(rig.listener.address(rig.peerOf(client)) == client.address);
}

TEST_CASE("A datagram stolen and sent to another of the server's addresses does not keep the path there") {
    TransportFixture rig("source");
    RigClient& client = rig.connect(askingAt(2, hostAddress(1)));
    client.dialer.send(Delivery::Unreliable, Bytes(40));
    rig.listener.handleDatagram(askingAt(3, hostAddress(1)), rig.flushClient(client).at(0).bytes, rig.now);
    rig.listener.send(rig.peerOf(client), {Delivery::Reliable, Bytes(5000)});
    CHECK(rig.runUntil([&] { return !client.inbox.empty(); }, 5s));
    CHECK(rig.listener.address(rig.peerOf(client)) == client.address);
}

} // namespace mazerace::net
