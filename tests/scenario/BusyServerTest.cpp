// What keeps a full server smooth must change no match: turns, slow work on other threads, and spared inputs.
#include "common/io/threads/BackgroundThreads.hpp"
#include "common/replay/Verify.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/NetworkSimulation.hpp"
#include "tests/support/Recordings.hpp"
#include "tests/support/Seeds.hpp"

#include <cmath>

namespace mazerace::test {
namespace {

/// Keeps the work that rooms hand off, until a test does it.
class Backlog {
public:
    explicit Backlog(NetworkSimulation& sim) {
        sim.server().offloadWith([this](const auto& work, const auto& report) { m_jobs.emplace_back(work, report); });
    }

    std::size_t size() const { return m_jobs.size(); }

    void doAll() {
        for (const auto& [work, report] : std::exchange(m_jobs, {})) {
            work();
            report();
        }
    }

private:
    std::vector<std::pair<std::function<void()>, std::function<void()>>> m_jobs;
};

server::ServerConfig twoShortFloors() {
    return {.room = {.match = {.seed = seed(), .floors = 2, .mazeCells = 6, .timeLimitSeconds = 8}, .fillTo = 3}};
}

Player& joinRoom(NetworkSimulation& sim, const std::string& room) {
    Player& player = sim.joinWith({.name = "Of " + room, .room = room, .ready = true}, link(40ms));
    player.inputSource = [](const View& view, const auto& /*maze*/) {
        Random keys(seed(), "keys", view.tick / 20);
        return view.stage.racingAt(view.tick) ? Input::keys(keys.between(-1, 1), keys.between(-1, 1)) : Input{};
    };
    return player;
}

/// All that was recorded of the first match: the stream, the inputs and the hashes.
Bytes recordingOf(NetworkSimulation& sim) {
    REQUIRE(sim.runUntil([&] { return !sim.reports.empty(); }, 5min));
    Bytes file;
    appendChunk(file, sim.replayEntries.at(1));
    CHECK(replay::verify(replay::Replay::read(file).value()).reason.empty());
    return sim.replayEntries.at(1);
}

} // namespace

TEST_CASE("A match is recorded the same with its ticks in turns, one at a time, or with floors made on threads") {
    CAPTURE(seed());
    NetworkSimulation plain(seed(), twoShortFloors());
    joinRoom(plain, "hall");
    const Bytes expected = recordingOf(plain);

    io::BackgroundThreads background(2);
    NetworkSimulation sim(seed(), twoShortFloors());
    joinRoom(sim, "hall");
    SECTION("one at a time") {
        sim.afterServerTick = [&] { sim.server().catchUp(); };
    }
    SECTION("on threads") {
        // Simulated time would run away from real threads, so it waits for them.
        auto pending = std::make_shared<int>(0);
        sim.server().offloadWith([&background, pending](const auto& work, const auto& report) {
            ++*pending;
            background.post(work, [pending, report] {
                report();
                --*pending;
            });
        });
        sim.afterServerTick = [&background, pending] {
            while (*pending > 0) {
                background.collect();
            }
        };
    }
    const bool same = recordingOf(sim) == expected;
    CHECK(same);
}

TEST_CASE("A floor that is late holds up its own room and no other") {
    CAPTURE(seed());
    server::ServerConfig config = twoShortFloors();
    config.room.match.timeLimitSeconds = 30;
    config.room.fillTo = 0;
    NetworkSimulation sim(seed(), config);
    Backlog backlog(sim);
    const auto start = [&](const std::string& room) -> Player& {
        Player& player = joinRoom(sim, room);
        player.inputSource = [](const View& view, const auto& /*maze*/) {
            return Input::keys(view.tick / 9 % 2 * 2 - 1, 0);
        };
        const std::size_t before = backlog.size();
        REQUIRE(sim.runUntil([&] { return backlog.size() > before; }));
        backlog.doAll();
        return player;
    };
    const Player& waiting = start("first");
    sim.run(25s);
    const Player& other = start("second");

    REQUIRE(sim.runUntil([&] { return sim.server().status().counts.heldTicks > 0; }));
    const Tick heldAt = sim.world().tick;
    const Tick otherBefore = other.client->match()->snapshotTick();
    sim.run(3s);
    CHECK(sim.world().tick == heldAt);
    CHECK(sim.server().status().counts.heldTicks >= secondsToTicks(3));
    CHECK(other.client->match()->snapshotTick() - otherBefore > secondsToTicks(3) - 6);
    CHECK(other.racing());
    CHECK(waiting.status() == client::ConnectionStatus::Playing);

    sim.afterServerTick = [&] { backlog.doAll(); };
    REQUIRE(sim.runMatch());
    CHECK(waiting.matchResults()->floor == 2);
    CHECK(waiting.last<protocol::Reveal>()->record.floor == 2);
    CHECK(waiting.client->network().corrections == 0);
    CHECK(other.client->network().corrections == 0);
}

TEST_CASE("A decided match is played out without waiting for a floor that is being made") {
    CAPTURE(seed());
    server::ServerConfig config = twoShortFloors();
    config.room.match.floors = 0; // Endless, so a floor that nobody finishes decides it.
    config.room.fillTo = 0;
    NetworkSimulation sim(seed(), config);
    Backlog backlog(sim);
    Player& ada = joinRoom(sim, "hall");
    ada.inputSource = [](const View& /*view*/, const auto& /*maze*/) { return Input{}; };
    REQUIRE(sim.runUntil([&] { return backlog.size() == 1; }));
    backlog.doAll();
    REQUIRE(sim.runUntil([&] { return sim.match() != nullptr && sim.world().nextFloor != nullptr; }));
    sim.run(100ms);
    REQUIRE(sim.match()->decided());

    SECTION("when the last player leaves") {
        ada.client->leave();
    }
    SECTION("when the server stops") {
        sim.server().shutDown();
    }
    REQUIRE(sim.runUntil([&] { return !sim.reports.empty(); }, 1s));
    CHECK(sim.reports.front().ending == replay::Ending::Finished);
    recordingOf(sim);
}

TEST_CASE("A room that changes while its first floor is being made starts with those who are there") {
    NetworkSimulation sim(seed(), twoShortFloors());
    Backlog backlog(sim);
    Player& ada = joinRoom(sim, "hall");
    REQUIRE(sim.runUntil([&] { return backlog.size() == 1; }));

    SECTION("the options are settled, and a newcomer is seated") {
        ada.client->request(protocol::RoomOptions{.mode = "race", .floors = 9});
        const Player& ben = sim.joinWith({.name = "Ben", .room = "hall"});
        sim.run(2s);
        CHECK(ada.last<protocol::Declined>() != nullptr);
        CHECK(backlog.size() == 1);
        backlog.doAll();
        REQUIRE(sim.runUntil([&] { return ada.racing() && ben.racing(); }, 5s));
        CHECK(ben.view().stage.floorCount == 2);
    }
    SECTION("it is too late to back out") {
        ada.client->setReady(false);
        sim.run(1s);
        CHECK(sim.server().status().counts.matchesStarted == 0);
        backlog.doAll();
        CHECK(sim.runUntil([&] { return ada.racing(); }, 5s));
        CHECK(sim.server().status().counts.matchesStarted == 1);
    }
    SECTION("the server is drained") {
        sim.server().drain();
        backlog.doAll();
        sim.run(2s);
        CHECK(sim.match() == nullptr);
    }
    SECTION("everyone has lost the connection") {
        ada.crash();
        sim.run(net::silenceTimeout + 1s);
        backlog.doAll();
        sim.run(1s);
        CHECK(sim.match() == nullptr);
    }
    SECTION("everyone has gone") {
        ada.client->leave();
        sim.run(1s);
        CHECK(sim.server().status().rooms.empty());
        backlog.doAll();
        sim.run(1s);
        CHECK(sim.reports.empty());
    }
}

TEST_CASE("A job gives its work's exception to its room, and is skipped once nobody wants it") {
    std::vector<std::function<void()>> steps;
    const server::Offload offload = [&](const auto& work, const auto& report) {
        steps.insert(steps.end(), {work, report});
    };
    int runs = 0;
    server::BackgroundJob<int> failing(offload, []() -> int { throw std::runtime_error("no way out"); });
    static_cast<void>(server::BackgroundJob<int>(offload, [&] { return ++runs; }));

    steps.at(0)();
    CHECK_FALSE(failing.done());
    std::for_each(steps.begin() + 1, steps.end(), [](const auto& step) { step(); });
    REQUIRE(failing.done());
    CHECK_THROWS_WITH(failing.take(), "no way out");
    CHECK(runs == 0);
}

TEST_CASE("Many rooms share the ticks evenly, and each racer is served as often as when alone") {
    constexpr int rooms = 60;
    server::ServerConfig config = twoShortFloors();
    config.room.fillTo = 0;
    NetworkSimulation sim(seed(), config);
    std::map<Time, int> sentAt;
    for (int room = 0; room < rooms; ++room) {
        joinRoom(sim, std::to_string(room)).meddleDown = [&](const auto& /*datagrams*/) { ++sentAt[sim.now()]; };
    }
    REQUIRE(sim.runUntil([&] { return std::ranges::all_of(sim.players(), &Player::racing); }));
    sentAt.clear();
    const std::int64_t before = sim.players().back()->client->network().snapshots;
    sim.run(2s);

    CHECK(sim.players().back()->client->network().snapshots - before == 20);
    CHECK(std::ranges::all_of(sentAt, [](const auto& tick) { return tick.second <= rooms / 3; }));
}

TEST_CASE("A host may sleep through the ticks between a few rooms' turns, but not while someone is joining") {
    NetworkSimulation sim(seed(), twoShortFloors());
    const std::string room = "hall";
    const Player& ada = joinRoom(sim, room);
    std::vector<long> ticksToSleep;
    sim.afterServerTick = [&] {
        ticksToSleep.push_back(std::lround(toTicks(sim.server().nextBusyTickAt() - sim.now())));
    };
    REQUIRE(sim.runUntil([&] { return ada.status() == client::ConnectionStatus::Lobby; }));
    CHECK(ticksToSleep == std::vector<long>(ticksToSleep.size(), 1));

    REQUIRE(sim.runUntil([&] { return ada.racing(); }));
    ticksToSleep.clear();
    REQUIRE(sim.runUntil([&] { return ticksToSleep.size() == 6; }));
    std::ranges::sort(ticksToSleep);
    CHECK(ticksToSleep == std::vector<long>{1, 1, 2, 2, 3, 3});
}

TEST_CASE("A held key is sent about 10 times a second, and a changing one 30") {
    const auto [ticksHeld, least, most] = GENERATE(table<Tick, int, int>({{100'000, 100, 110}, {2, 295, 305}}));
    CAPTURE(seed(), ticksHeld);
    NetworkSimulation sim(seed(), {.room = {.match = {.seed = seed()}}});
    Player& player = sim.join("Ada", link(100ms));
    player.frameTime = 4ms;
    player.inputSource = [held = ticksHeld](const View& view, const auto& /*maze*/) {
        return Input::keys(view.tick / held % 2 * 2 - 1, 0);
    };
    sim.run(15s);
    int sent = 0;
    player.meddleUp = [&](const std::vector<Datagram>& datagrams) { sent += static_cast<int>(datagrams.size()); };
    sim.run(10s);
    CHECK(sent >= least);
    CHECK(sent <= most);
    CHECK(player.client->network().corrections == 0);
}

TEST_CASE("The answer to a query says how long it lay unread") {
    server::Server server({}, {}, Random(seed(), "server"), Time{});
    const auto waitTold = [&](Duration waited) {
        const Bytes answer = server.handleDatagram(serverAddress, protocol::encodeQuery(7), Time{1s}, waited).value();
        return protocol::decodeServerInfo(answer).value().waited;
    };
    CHECK(waitTold(12'345us) == 12'345us);
    CHECK(waitTold(900ms) == protocol::longestQueryWait);
}

} // namespace mazerace::test
