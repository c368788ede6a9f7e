#include "server/ops/agones/Lifecycle.hpp"

#include "tests/support/Catch.hpp"

namespace mazerace::server::agones {
namespace {

using Request = Lifecycle::Request;
using Requests = std::vector<Request>;

/// A lifecycle that is asked once a second, and an Agones that grants what it wants unless told to ignore it.
struct Cluster {
    Lifecycle lifecycle;
    GameServer server{"Scheduled"};
    bool inUse = false;
    bool watched = false;
    bool ignoring = false;
    Time now;

    void allocate() { server = {"Allocated", server.lastAllocated + "+"}; }

    Requests run(Duration time) {
        Requests made;
        for (const Time end = now + time; now < end; now += 1s) {
            if (const std::optional<Request> request = lifecycle.decide(server, inUse, now, watched)) {
                made.push_back(*request);
                lifecycle.asked(*request, now);
                grant(*request);
            }
        }
        return made;
    }

    void grant(Request request) {
        if (!ignoring && request == Request::Ready) {
            server.state = "Ready";
        } else if (!ignoring) {
            allocate();
        }
    }
};

} // namespace

TEST_CASE("A server is ready once, allocated while in use, and ready again once empty") {
    Cluster cluster;
    CHECK(cluster.run(1h) == Requests{Request::Ready});
    for (int visit = 0; visit < 2; ++visit) {
        cluster.inUse = true;
        CHECK(cluster.run(10s) == Requests{Request::Allocate});
        cluster.inUse = false;
        CHECK(cluster.run(Lifecycle::emptyTime - 1s).empty());
        CHECK(cluster.run(2s) == Requests{Request::Ready});
    }
}

TEST_CASE("Spectators keep a server for a while after its racers, but never for ever") {
    Cluster cluster;
    cluster.watched = true;
    CHECK(cluster.run(1h) == Requests{Request::Ready});
    cluster.inUse = true;
    CHECK(cluster.run(10s) == Requests{Request::Allocate});
    cluster.inUse = false;
    CHECK(cluster.run(Lifecycle::audienceTime - 1s).empty());
    CHECK(cluster.run(1h) == Requests{Request::Ready});
}

TEST_CASE("An allocation from outside waits for its players, but not for ever") {
    Cluster cluster;
    cluster.run(10s);
    cluster.allocate();
    CHECK(cluster.run(10s).empty());

    SECTION("nobody comes") {
        CHECK(cluster.run(Lifecycle::arrivalTime - 10s).empty());
    }
    SECTION("someone looks in and goes") {
        cluster.inUse = true;
        CHECK(cluster.run(1s).empty());
        cluster.inUse = false;
        CHECK(cluster.run(Lifecycle::arrivalTime - 11s).empty());
    }
    SECTION("they come and stay") {
        cluster.inUse = true;
        CHECK(cluster.run(1h).empty());
        cluster.inUse = false;
    }
    CHECK(cluster.run(Lifecycle::emptyTime) == Requests{Request::Ready});
}

TEST_CASE("A second allocation holds a server that its first players are leaving") {
    Cluster cluster;
    cluster.inUse = true;
    CHECK(cluster.run(1h) == Requests{Request::Ready, Request::Allocate});
    cluster.allocate();
    cluster.inUse = false;
    CHECK(cluster.run(Lifecycle::arrivalTime).empty());
    CHECK(cluster.run(1s) == Requests{Request::Ready});
}

TEST_CASE("A server that is allocated again before it has seen itself ready is held") {
    Cluster cluster;
    cluster.allocate();
    CHECK(cluster.run(Lifecycle::arrivalTime + 1s) == Requests{Request::Ready});
    cluster.allocate();
    CHECK(cluster.run(Lifecycle::arrivalTime).empty());
}

TEST_CASE("A request that has no effect is made again") {
    Cluster cluster;
    cluster.run(10s);
    cluster.ignoring = true;
    cluster.inUse = true;
    CHECK(cluster.run(Lifecycle::repeatTime * 3) == Requests(3, Request::Allocate));
}

TEST_CASE("A server on its way out asks for nothing") {
    Cluster cluster;
    cluster.server.state = GENERATE("Shutdown", "Unhealthy", "Error");
    cluster.inUse = GENERATE(false, true);
    CHECK(cluster.run(1h).empty());
}

} // namespace mazerace::server::agones
