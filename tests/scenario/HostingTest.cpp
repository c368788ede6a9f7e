// What a host relies on: rooms that fail alone, threads that change nothing, kicks, bans, draining and stored results.
#include "common/io/threads/WorkerPool.hpp"
#include "common/replay/Verify.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Recordings.hpp"
#include "tests/support/RoomTalk.hpp"
#include "tests/support/Seeds.hpp"

namespace mazerace::test {
namespace {

using client::ConnectionStatus;
using protocol::Refusal;

/// The race, with a bug that strikes matches of two floors.
class BuggyRace final : public Mode {
public:
    BuggyRace() : Mode(race().traits()) {}

    World create(const MatchOptions& options) const override { return race().create(options); }
    std::vector<MazeLayout> layoutsOf(const MatchOptions& options, int floor) const override {
        return race().layoutsOf(options, floor);
    }
    void join(World& world, Seat seat) const override {
        strike(world, world.tick > 0);
        race().join(world, seat);
    }
    void leave(World& world, Seat seat) const override { race().leave(world, seat); }
    void hurry(World& world) const override { race().hurry(world); }
    bool goesOn(const World& world) const override { return race().goesOn(world); }
    Events step(World& world, const Inputs& inputs) const override {
        strike(world, world.tick == 300);
        return race().step(world, inputs);
    }
    Events predict(World& world, const Inputs& inputs) const override { return race().predict(world, inputs); }
    std::vector<Standing> floorStandings(const World& world) const override { return race().floorStandings(world); }
    std::vector<Standing> matchStandings(const World& world) const override { return race().matchStandings(world); }
    std::vector<SeatFeat> feats(const World& world) const override { return race().feats(world); }
    Review review(const FloorRecord& record, const View& view) const override { return race().review(record, view); }

private:
    static const Mode& race() { return *findMode("race"); }
    static void strike(const World& world, bool now) {
        if (now && world.options.floors == 2) {
            throw std::logic_error("a bug");
        }
    }
};

const Mode* findBuggyRace(std::string_view /*name*/) {
    static const BuggyRace mode;
    return &mode;
}

Player& joinRoom(NetworkSimulation& sim, const std::string& name, const std::string& room) {
    return sim.joinWith({.name = name, .room = room, .ready = true});
}

} // namespace

TEST_CASE("An error in one room ends only that room") {
    INFO("seed " << seed());
    server::ServerConfig config = quickMatch(seed(), 2);
    config.room.findMode = findBuggyRace;
    NetworkSimulation sim(seed(), config);
    Player& ada = joinRoom(sim, "Ada", "fine");
    joinRoom(sim, "Ben", "fine");
    Player& cy = joinRoom(sim, "Cy", "doomed");
    REQUIRE(sim.runUntil([&] { return cy.status() == ConnectionStatus::Lobby; }));
    cy.client->request(protocol::RoomOptions{"race", 2, 7, 0, 0, "easy"});
    Player& di = joinRoom(sim, "Di", "doomed");
    REQUIRE(sim.runUntil([&] { return di.status() == ConnectionStatus::Playing; }));
    if (GENERATE(false, true)) {
        cy.client->request(protocol::LeaveRoom{});
        sim.run(500ms);
        cy.client->request(protocol::JoinRoom{"doomed"}); // Between ticks, rather than in one.
    }

    REQUIRE(sim.runUntil([&] { return di.status() == ConnectionStatus::Failed; }));
    CHECK(contains(di.client->link().problem(), "an error on the server closed your room"));
    CHECK(sim.server().status().counts.roomFailures == 1);
    CHECK(sim.server().status().rooms.size() == 1);

    di.restart(sim.now());
    REQUIRE(sim.runUntil([&] { return ada.matchResults() != nullptr; }, 5min));
    CHECK(ada.matchResults()->rows.at(0).standing.points > 0);
    CHECK(di.status() == ConnectionStatus::Lobby);
}

TEST_CASE("The server sends the same bytes on one thread as on four") {
    INFO("seed " << seed());
    const auto traffic = [](int threads) {
        io::WorkerPool workers(threads);
        server::ServerConfig config = quickMatch("", 2);
        config.room.seats = 3;
        config.room.fillTo = 3;
        NetworkSimulation sim(seed(), config);
        sim.server().spreadRoomsWith([&](std::size_t count, const auto& job) { workers.spread(count, job); });
        Hasher hasher("traffic");
        for (int number = 0; number < 12; ++number) {
            joinRoom(sim, "Racer", std::to_string(number / 2)).meddleDown = [&](std::vector<Datagram>& sent) {
                hasher.add(sent.at(0).bytes);
            };
        }
        REQUIRE(sim.runMatch());
        CHECK(sim.reports.size() == 6);
        return hasher.shortHex();
    };
    CHECK(traffic(1) == traffic(4));
}

TEST_CASE("Kicks and bans go by identity, and only a ban on an address takes the neighbours too") {
    NetworkSimulation sim(seed(), quickMatch(seed(), 9));
    Player& mal = sim.join("Mal");
    Player& ada = sim.join("Ada");
    const auto malComesBack = [&] {
        mal.restart(sim.now());
        REQUIRE(sim.runUntil([&] { return mal.status() != ConnectionStatus::Connecting; }));
        return mal.status() == ConnectionStatus::Lobby;
    };
    const auto refusalOf = [&](const Player& player) {
        REQUIRE(sim.runUntil([&] { return player.status() == ConnectionStatus::Failed; }));
        return player.client->link().refusal();
    };
    REQUIRE(sim.runUntil([&] { return sim.server().players().size() == 2; }));
    REQUIRE(mal.address.ip == ada.address.ip);

    CHECK(sim.server().kick(identityOf(mal), "the host removed you: be nice") == 1);
    CHECK(refusalOf(mal) == Refusal::Reason::Kicked);
    CHECK(mal.client->link().problem().ends_with("be nice"));
    CHECK(malComesBack());

    CHECK(sim.server().enforce({.bans = {{identityOf(mal)}}}) == 1);
    CHECK(refusalOf(mal) == Refusal::Reason::Banned);
    CHECK_FALSE(malComesBack());
    CHECK(ada.status() == ConnectionStatus::Lobby);

    CHECK(sim.server().enforce({.bans = {{ada.address.ip}}}) == 1);
    CHECK(refusalOf(ada) == Refusal::Reason::Banned);
    CHECK_FALSE(malComesBack());
    sim.server().enforce({});
    CHECK(malComesBack());
}

TEST_CASE("A drain lets a running match end and its racers rejoin, and starts nothing new") {
    INFO("seed " << seed());
    NetworkSimulation sim(seed(), quickMatch(seed(), 1));
    Player& ada = joinRoom(sim, "Ada", "racing");
    Player& ben = sim.joinWith({.name = "Ben", .room = "waiting"});
    REQUIRE(sim.runUntil([&] { return ada.racing(); }));
    sim.server().drain();
    ben.client->setReady(true);
    ada.restart(sim.now());
    const Player& cy = sim.join("Cy");

    REQUIRE(sim.runUntil([&] { return sim.server().drained(); }, 5min));
    REQUIRE(ada.matchResults() != nullptr);
    CHECK(sim.reports.at(0).ending == replay::Ending::Finished);
    CHECK(sim.server().status().counts.matchesStarted == 1);
    CHECK(ben.last<protocol::ChatLine>()->name.empty());
    CHECK(cy.client->link().refusal() == Refusal::Reason::ShuttingDown);
}

TEST_CASE("A drain can be cancelled, and an endless match holds one only until its deadline") {
    NetworkSimulation sim(seed(), {.room = {.match = {.floors = 0}}});
    Player& ben = sim.joinWith({.name = "Ben"});
    REQUIRE(sim.runUntil([&] { return ben.status() == ConnectionStatus::Lobby; }));
    sim.server().drain();
    ben.client->setReady(true);
    sim.run(3s);
    CHECK(sim.server().cancelDrain());
    CHECK_FALSE(sim.server().cancelDrain());
    REQUIRE(sim.runUntil([&] { return ben.racing(); }));

    sim.server().drain(20s);
    CHECK_FALSE(sim.runUntil([&] { return sim.server().drained(); }, 19s));
    CHECK(sim.runUntil([&] { return sim.server().drained(); }, 2s));
}

TEST_CASE("Every match is reported and recorded once, with how it ended") {
    INFO("seed " << seed());
    server::ServerConfig config{.room = {.match = {.floors = 1, .items = false}, .fillTo = 2}};
    NetworkSimulation sim(seed(), config);
    Player& ada = sim.join("Ada");
    REQUIRE(sim.runUntil([&] { return ada.racing(); }));
    replay::Ending ending = replay::Ending::Finished;
    SECTION("played out") {
        REQUIRE(sim.runMatch());
    }
    SECTION("left while the last floor's lights are on") {
        REQUIRE(sim.runUntil([&] { return ada.last<protocol::Results>() != nullptr; }, 5min));
        ada.client->leave();
    }
    SECTION("left") {
        ada.client->leave();
        ending = replay::Ending::Abandoned;
    }
    SECTION("stopped") {
        sim.server().shutDown();
        ending = replay::Ending::Stopped;
    }
    sim.run(1s);

    REQUIRE(sim.reports.size() == 1);
    const replay::MatchReport& report = sim.reports[0];
    CHECK(report.ending == ending);
    CHECK(report.unratedBecause.empty());
    const auto own = std::ranges::find(report.entrants, identityOf(ada), &replay::ReportedPlayer::identity);
    REQUIRE(own != report.entrants.end());
    CHECK(own->leftAt.has_value() == (ending == replay::Ending::Abandoned));
    CHECK(std::ssize(own->feats) == own->standing.floorsFinished);
    CHECK(std::ranges::count_if(report.entrants, &replay::ReportedPlayer::bot) == 1);

    Bytes file;
    appendChunk(file, sim.replayEntries.at(report.match));
    const replay::Replay replay = replay::Replay::read(file).value();
    CHECK(replay.ending() == ending);
    CHECK(replay::verify(replay).reason.empty());
}

TEST_CASE("A match on a chosen seed is unrated, and sets no records") {
    NetworkSimulation sim(seed(), {.room = {.match = {.seed = seed(), .floors = 1}, .fillTo = 2}});
    sim.join("Ada");
    REQUIRE(sim.runMatch());
    CHECK(sim.reports.at(0).unratedBecause == "the seed was chosen");
    CHECK(sim.reports[0].entrants.at(0).standing.floorsFinished == 1);
    CHECK(sim.reports[0].entrants[0].feats.empty());
}

TEST_CASE("A private room's code is in neither the status, the log nor the report") {
    server::ServerConfig config = quickMatch(seed(), 1);
    config.room.seats = 1;
    NetworkSimulation sim(seed(), config);
    Player& ada = sim.joinWith({.name = "Ada", .browse = true});
    REQUIRE(sim.runUntil([&] { return ada.status() == ConnectionStatus::Browsing; }));
    ada.client->request(protocol::CreateRoom{.isPrivate = true});
    REQUIRE(sim.runUntil([&] { return ada.status() == ConnectionStatus::Lobby; }));
    const std::string code = ada.client->room().room;
    ada.client->setReady(true);
    REQUIRE(sim.runMatch());

    CHECK(sim.server().status().rooms.at(0).name.empty());
    CHECK(sim.server().players().at(0).room == "private room 1");
    CHECK(sim.reports.at(0).room.empty());
    CHECK(contains(sim.log, "[private room 1] match 1 ended"));
    CHECK(sim.reports.at(0).roomKey == replay::roomKeyOf(code));

    ada.client->leave();
    REQUIRE(sim.runUntil([&] { return sim.server().directory().rooms().empty(); }));
    const Player& ben = sim.joinWith({.name = "Ben", .room = code});
    REQUIRE(sim.runUntil([&] { return ben.status() == ConnectionStatus::Lobby; }));
    CHECK(ben.client->room().isPrivate);

    const Player& cy = sim.joinWith({.name = "Cy", .room = code});
    REQUIRE(sim.runUntil([&] { return cy.status() == ConnectionStatus::Failed; }));
    CHECK(contains(sim.log, "code=full"));
    CHECK(contains(sim.log, "room=private room 2 player=Ben"));
    CHECK_FALSE(contains(sim.log, code));
}

TEST_CASE("An empty server ticks four times a second, and a player wakes it") {
    NetworkSimulation sim(seed(), quickMatch(seed(), 1));
    sim.run(5s);
    int ticks = 0;
    sim.afterServerTick = [&] { ++ticks; };
    sim.run(10s);
    CHECK(ticks <= 41);

    const Player& ada = sim.join("Ada");
    CHECK(sim.runUntil([&] { return ada.status() == ConnectionStatus::Lobby; }, 200ms));
    CHECK_FALSE(contains(sim.log, "stalled"));
}

} // namespace mazerace::test
