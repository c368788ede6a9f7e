#include "server/ops/agones/RoomCounter.hpp"

#include "server/ops/agones/Lifecycle.hpp"
#include "tests/support/Catch.hpp"

namespace mazerace::server::agones {
namespace {

/// A server of 16 rooms that is asked once a second, and an Agones that applies its corrections unless it lags.
struct CountedPod {
    RoomCounter counter;
    GameServer server{.state = "Allocated", .rooms = Counter{0, 16}};
    int used = 0;
    bool full = false;
    bool lagging = false;
    int writes = 0;
    Time now;

    void allocate(int parties) {
        server.lastAllocated += "+";
        server.rooms.value().count += parties;
    }

    Counter run(Duration time = 1s) {
        for (const Time end = now + time; now < end; now += 1s) {
            if (const std::optional<Counter> right = counter.correction(server, used, full ? 0 : 16 - used, now)) {
                ++writes;
                counter.sent(*right);
                server.rooms = lagging ? server.rooms : right;
            }
        }
        return server.rooms.value();
    }
};

} // namespace

TEST_CASE("A party has a room from its allocation on, and is not counted again when it arrives") {
    CountedPod pod;
    pod.allocate(5);
    CHECK(pod.run(10s) == Counter{5, 16});
    pod.used = 3;
    CHECK(pod.run() == Counter{5, 16});
    pod.allocate(1);
    pod.used = 6;
    CHECK(pod.run(1h) == Counter{6, 16});
    CHECK(pod.writes == 0);
    pod.used = 2;
    CHECK(pod.run() == Counter{2, 16});
}

TEST_CASE("The room of a party that never comes is given back, each in its own time") {
    CountedPod pod;
    pod.allocate(2);
    pod.run(1min);
    pod.allocate(1);
    CHECK(pod.run(Lifecycle::arrivalTime - 1min) == Counter{3, 16});
    CHECK(pod.run() == Counter{1, 16});
    CHECK(pod.run(1min) == Counter{0, 16});
}

TEST_CASE("A correction that Agones applies late is not taken for parties") {
    CountedPod pod;
    pod.used = 9;
    CHECK(pod.run() == Counter{9, 16});
    pod.used = 1;
    pod.lagging = true;
    pod.run(5s);
    pod.lagging = false;
    CHECK(pod.run() == Counter{1, 16});
}

TEST_CASE("A server that can take no party shows no free room, and remembers who is on the way") {
    CountedPod pod;
    pod.used = 2;
    pod.run();
    pod.allocate(3);
    pod.full = true;
    CHECK(pod.run() == Counter{2, 2});
    pod.full = false;
    CHECK(pod.run() == Counter{5, 16});
}

TEST_CASE("A fleet that declares no counter of rooms is sent none") {
    CHECK(!RoomCounter().correction({"Ready"}, 3, 13, Time()));
}

} // namespace mazerace::server::agones
