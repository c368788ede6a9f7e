// Loopback only. Broadcasts are tested in tests/system, inside network namespaces.
#include "client/link/ServerFinder.hpp"

#include "common/io/sockets/UdpSocket.hpp"
#include "common/protocol/ServerQuery.hpp"
#include "server/host/BackgroundHost.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/ScopedVariable.hpp"
#include "tests/support/ScratchFolder.hpp"

namespace mazerace::client {
namespace {

using server::BackgroundHost;
using State = FoundServer::State;

constexpr Address anyLoopbackPort{ipV4(127, 0, 0, 1), 0};

/// A socket that answers each query with whatever the test makes of its nonce.
class Responder {
public:
    explicit Responder(std::function<Bytes(std::uint64_t)> answer)
        : m_answer(std::move(answer)),
          m_socket(io::UdpSocket::listen(m_loop, anyLoopbackPort, [this](const Address& from, ByteView bytes) {
                       ++m_queries;
                       m_socket.send(from, m_answer(protocol::decodeQuery(bytes).value_or(0)));
                   }).value()) {}

    io::HostPort address() const { return {"127.0.0.1", m_socket.port()}; }
    int queries() const { return m_queries; }
    void serve(Duration time) { m_loop.runUntil(io::now() + time); }

private:
    std::function<Bytes(std::uint64_t)> m_answer;
    int m_queries = 0;
    io::EventLoop m_loop;
    io::UdpSocket m_socket;
};

/// Whether the condition comes true while frames of the given length go by.
bool eventually(ServerFinder& finder, const std::function<bool()>& condition, Duration frame = 10ms) {
    io::EventLoop idle;
    for (const Time deadline = io::now() + 30s; io::now() < deadline; idle.runUntil(io::now() + frame)) {
        finder.update();
        if (condition()) {
            return true;
        }
    }
    return false;
}

struct DataHome {
    test::ScratchFolder scratch;
    test::ScopedVariable variable{"XDG_DATA_HOME", scratch.path().string()};
    test::ScopedVariable onWindows{"APPDATA", scratch.path().string()};
};

} // namespace

TEST_CASE("A hosted server is found once under two names, and falls silent when it stops") {
    const DataHome home;
    auto host =
        BackgroundHost::start({.name = "Den", .password = "secret"}, home.scratch.path(), {}, anyLoopbackPort).value();
    const io::HostPort address{"127.0.0.1", host->port()};
    CHECK(std::filesystem::exists(home.scratch / "mazerace/server/server.key"));

    ServerFinder finder({address, {"localhost", host->port()}}, false);
    constexpr Duration slowFrame = 800ms;
    REQUIRE(eventually(finder, [&] { return finder.servers().size() == 1; }, slowFrame));
    const FoundServer found = finder.servers().front();
    CHECK(found.address == address);
    CHECK(found.state == State::Answered);
    CHECK(found.name == "Den");
    CHECK(found.needsPassword);
    CHECK_FALSE(found.onLan);
    CHECK(found.pingMs > 0);
    CHECK(found.pingMs < 500);

    host.reset();
    CHECK(eventually(finder, [&] { return finder.servers().front().state == State::Silent; }));
}

TEST_CASE("Hosting passes over a port that is taken") {
    const DataHome home;
    const auto first = BackgroundHost::start({}, home.scratch.path(), {}, anyLoopbackPort).value();
    const auto second = BackgroundHost::start({}, home.scratch.path(), {}, {anyLoopbackPort.ip, first->port()});
    REQUIRE(second);
    CHECK((*second)->port() > first->port());
    CHECK((*second)->port() < first->port() + io::lanPorts);
}

TEST_CASE("An answer to a question that was never asked is ignored") {
    Responder liar([](std::uint64_t nonce) { return protocol::encode(protocol::ServerInfo{.nonce = nonce + 1}); });
    ServerFinder finder({liar.address()}, false);
    CHECK(finder.servers().at(0).state == State::Asking);
    REQUIRE(eventually(finder, [&] {
        liar.serve(10ms);
        return finder.servers().at(0).state != State::Asking;
    }));
    CHECK(finder.servers().at(0).state == State::Silent);
    CHECK(liar.queries() <= 6);
}

TEST_CASE("A finder's list is bounded, and it asks nothing once destroyed") {
    Responder mute([](std::uint64_t) { return Bytes{0}; });
    {
        ServerFinder finder(std::vector(100, mute.address()), false);
        CHECK(finder.servers().size() == ServerFinder::maxRecentServers);
        REQUIRE(eventually(finder, [&] {
            mute.serve(10ms);
            return mute.queries() > 0;
        }));
    }
    mute.serve(200ms);
    const int asked = mute.queries();
    mute.serve(1500ms);
    CHECK(mute.queries() == asked);
}

} // namespace mazerace::client
