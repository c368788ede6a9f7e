// A flush is part of a tick, so a burst of work must be spread over several.
#include "tests/support/Catch.hpp"
#include "tests/support/Seeds.hpp"
#include "tests/unit/common/net/TransportFixture.hpp"

#include <set>

namespace mazerace::net {

TEST_CASE("Clients that dial all at once get their key exchanges over several flushes, and none has to retry") {
    CAPTURE(test::seed());
    constexpr int count = 90;
    TransportFixture rig(test::seed(), {}, count);
    for (int host = 1; host <= count; ++host) {
        rig.dial(hostAddress(host));
    }
    std::size_t begun = 0;
    for (int tick = 0; tick < 8; ++tick) {
        rig.tick();
        const std::size_t total = rig.listener.handshakeCount() + rig.listener.connectionCount();
        CHECK(total - std::exchange(begun, total) <= ServerHandshake::maxKeyExchangesPerFlush);
    }
    CHECK(begun == count);
    CHECK(rig.runUntil([&] { return std::ranges::all_of(rig.clients, &RigClient::connected); }, 100ms));
}

TEST_CASE("A large message to everyone takes several flushes, in fair turns, and delays no unreliable one") {
    CAPTURE(test::seed());
    constexpr std::size_t count = 100;
    TransportFixture rig(test::seed(), {}, count);
    for (std::size_t host = 1; host <= count; ++host) {
        rig.dial(hostAddress(static_cast<int>(host)));
    }
    REQUIRE(rig.runUntil([&] { return std::ranges::all_of(rig.clients, &RigClient::connected); }, 5s));
    rig.run(100ms);
    const Bytes large = randomBytes(rig.random, 30'000);
    const auto tellAll = [&](Delivery delivery, const Bytes& message) {
        for (const auto& [key, peer] : rig.peers) {
            rig.listener.send(peer, {delivery, message});
        }
    };
    const auto addressesIn = [&](int ticks, std::size_t mostEach) {
        std::set<Address> reached;
        for (; ticks > 0; --ticks) {
            rig.sentDown.clear();
            rig.tick();
            CHECK(rig.sentDown.size() <= mostEach);
            std::ranges::transform(rig.sentDown, std::inserter(reached, reached.end()), &Datagram::address);
        }
        return reached.size();
    };

    tellAll(Delivery::Reliable, large);
    CHECK(addressesIn(4, ServerTransport::bulkDatagramsPerFlush(count)) == count);
    tellAll(Delivery::Unreliable, Bytes(20));
    CHECK(addressesIn(1, ServerTransport::bulkDatagramsPerFlush(count) + count) == count);
    rig.run(300ms);
    for (const RigClient& client : rig.clients) {
        CHECK(std::ranges::count(client.inbox, large, &Message::bytes) == 1);
    }
}

} // namespace mazerace::net
