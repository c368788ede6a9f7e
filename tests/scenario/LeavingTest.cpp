// Leaving a match and coming back to it, and what that and other visits do to its result.
#include "common/replay/Verify.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/NetworkSimulation.hpp"
#include "tests/support/Recordings.hpp"
#include "tests/support/Seeds.hpp"

namespace mazerace::test {
namespace {

using client::ConnectionStatus;

const replay::ReportedPlayer& entrantOf(const replay::MatchReport& report, const std::string& name) {
    const auto found = std::ranges::find(report.entrants, name, [](const auto& one) { return one.who.name; });
    REQUIRE(found != report.entrants.end());
    return *found;
}

const replay::MatchReport& verifiedReport(NetworkSimulation& sim) {
    REQUIRE(sim.runUntil([&] { return !sim.reports.empty(); }, 20min));
    Bytes file;
    appendChunk(file, sim.replayEntries.at(sim.reports[0].match));
    CHECK(replay::verify(replay::Replay::read(file).value()).reason.empty());
    return sim.reports[0];
}

Input fidget(const View& view, const std::shared_ptr<const KnownMaze>& /*maze*/) {
    return Input::keys(view.tick / 9 % 2 * 2 - 1, 0);
}

Player& joinAs(NetworkSimulation& sim, const Player& other, const protocol::Hello& hello) {
    Player& player = sim.joinWith(hello);
    player.identity = other.identity;
    player.restart(sim.now());
    return player;
}

} // namespace

TEST_CASE("Whether a match is rated is shown in the lobby, and follows from its options alone") {
    server::ServerConfig config{.room = {.match = {.floors = 1}, .fillTo = 2}};
    std::string cause;
    SECTION("the usual") {}
    SECTION("a size") {
        config.room.match.mazeCells = 7;
        cause = "the maze size was chosen";
    }
    SECTION("a time limit") {
        config.room.match.timeLimitSeconds = 1;
        cause = "the time limit was chosen";
    }
    SECTION("live spectators, though none comes") {
        config.room.spectating = server::Spectating::Open;
        cause = "free to watch it live";
    }
    SECTION("alone") {
        config.room.fillTo = 0;
        cause = "nobody to race against";
    }
    NetworkSimulation sim(seed(), config);
    Player& ada = sim.joinWith({.name = "Ada"});
    REQUIRE(sim.runUntil([&] { return ada.status() == ConnectionStatus::Lobby; }));
    const std::string shown = ada.client->takeFrame().lobby.unratedBecause;
    ada.client->setReady(true);
    for (const std::string& said : {shown, verifiedReport(sim).unratedBecause}) {
        CHECK(said.empty() == cause.empty());
        CHECK(contains(said, cause));
    }
}

TEST_CASE("No visitor takes a match's rating, its bests or its rivals away") {
    CAPTURE(seed());
    NetworkSimulation sim(seed(), {.room = {.match = {.floors = 2}, .fillTo = 2, .botSkill = bots::Skill::Easy}});
    const Player& ada = sim.join("Ada");
    REQUIRE(sim.runUntil([&] { return ada.racing(); }));
    Player& loser = joinAs(sim, ada, {.name = "Ada", .spectate = true});
    Player& latecomer = sim.joinWith({.name = "Ben", .room = "room-1"});
    sim.run(1s);
    loser.client->leave();
    REQUIRE(sim.runUntil([&] { return latecomer.racing(); }, 5min));
    CHECK(latecomer.client->room().members.back().name == "Bot Ash");
    latecomer.client->leave();

    const replay::MatchReport& report = verifiedReport(sim);
    CHECK(report.unratedBecause.empty());
    CHECK_FALSE(entrantOf(report, "Ada").feats.empty());
    CHECK(entrantOf(report, "Bot Ash").fixedRating.has_value());
}

TEST_CASE("An identity that comes back has its seat, name, colour and points, however it left") {
    const std::string how = GENERATE("closed", "renamed", "browsed", "watched", "kicked", "timed out", "a floor later");
    CAPTURE(seed(), how);
    NetworkSimulation sim(
        seed(),
        {.room = {.match = {.floors = 3, .mazeCells = 7, .timeLimitSeconds = 100}, .seats = 2, .minPlayers = 2}});
    Player& ada = sim.join("Ada");
    Player& ben = sim.joinWith({.name = "Ben", .ready = true, .livery = 5}, link(80ms, 10ms, 0.05));
    REQUIRE(sim.runUntil([&] { return ben.racing() && ben.view().stage.floor == 2; }, 5min));
    ada.inputSource = ben.inputSource = fidget;
    sim.run(1s);
    // The server would go on for a moment with the last input of one who crashed.
    ben.inputSource = [](const View& /*view*/, const auto& /*maze*/) { return Input{}; };
    sim.run(500ms);
    const View before = ben.view();
    REQUIRE(before.score().points > 0);

    const bool staysConnected = how == "browsed" || how == "watched";
    if (staysConnected) {
        ben.client->request(how == "browsed" ? protocol::Request(protocol::LeaveRoom{})
                                             : protocol::JoinRoom{"room-1", true});
    } else if (how == "kicked") {
        sim.server().kick(net::fingerprint(ben.identity.publicKey), "");
    } else if (how == "timed out") {
        ben.crash();
        sim.run(net::silenceTimeout + protocol::rejoinTime);
    } else {
        ben.client->leave();
    }
    sim.run(2s);
    const Player& cy = sim.joinWith({.name = "Cy", .room = "room-1"}); // Fills the room again.
    REQUIRE(sim.runUntil([&] { return cy.client->room().room == "room-1"; }));
    ada.inputSource = {};
    if (how == "a floor later") {
        REQUIRE(sim.runUntil([&] { return ada.racing() && ada.view().stage.floor == 3; }, 2min));
    }
    ben.options.hello = {.name = how == "renamed" ? "Benjamin" : "Ben"};
    if (staysConnected) {
        ben.client->request(protocol::JoinRoom{"room-1"});
    } else {
        ben.restart(sim.now());
    }
    REQUIRE(sim.runUntil([&] { return ben.racing(); }, 3s));
    CHECK(ben.view().seat == before.seat);
    CHECK(ben.view().score().points == before.score().points);
    CHECK((how == "a floor later" || ben.view().position == before.position));
    ben.inputSource = {};

    const replay::MatchReport& report = verifiedReport(sim);
    CHECK(report.entrants.size() == 3);
    CHECK(entrantOf(report, "Ben").who.livery == 5);
    CHECK(entrantOf(report, "Ben").standing.points > before.score().points);
    CHECK_FALSE(entrantOf(report, "Ben").leftAt);
}

TEST_CASE("In every mode, players can leave and come back at any moment") {
    const std::string mode = GENERATE(from_range(listedModeNames()));
    CAPTURE(seed(), mode);
    Random random(seed(), "comings and goings");
    NetworkSimulation sim(
        seed(),
        {.room = {.match = {.mode = mode, .floors = 3, .mazeCells = 10, .timeLimitSeconds = 40}, .minPlayers = 2}});
    sim.join("Ada");
    Player& ben = sim.join("Ben");
    REQUIRE(sim.runUntil([&] { return ben.status() == ConnectionStatus::Playing; }));
    ben.options.hello = {.name = "Ben", .browse = true};
    while (sim.reports.empty()) {
        ben.client->leave();
        sim.run(100ms * random.between(1, 150));
        ben.restart(sim.now());
        sim.run(100ms * random.between(5, 80));
        REQUIRE(ben.client->link().problem().empty());
    }
    CHECK(verifiedReport(sim).entrants.size() == 2);
    CHECK(sim.server().status().counts.roomFailures == 0);
}

TEST_CASE("Nobody waits for a leaver, who is free to go to another room") {
    CAPTURE(seed());
    NetworkSimulation sim(seed(), {.room = {.match = {.floors = 2}, .minPlayers = 2}});
    const Player& ada = sim.join("Ada");
    Player& ben = sim.join("Ben");
    REQUIRE(sim.runUntil([&] { return ben.racing(); }));
    sim.run(1s);
    ben.client->leave();
    sim.run(1s);
    ben.options.hello = {.name = "Ben", .room = "elsewhere"};
    ben.restart(sim.now());
    REQUIRE(sim.runUntil([&] { return sim.world().scores.at(ada.view().seat).finishedAt.has_value(); }));
    sim.run(200ms);
    CHECK_FALSE(sim.match()->floorRunning());
    CHECK(ben.client->room().room == "elsewhere");
    CHECK(entrantOf(verifiedReport(sim), "Ben").leftAt > countdownTicks);
}

TEST_CASE("Going is leaving only once racing has begun, and while there is racing left to do") {
    const bool solo = GENERATE(false, true);
    CAPTURE(seed(), solo);
    server::ServerConfig config{.room = {.match = {.floors = 1}, .fillTo = 2, .botSkill = bots::Skill::Wander}};
    std::function<bool(const World&)> moment;
    bool plays = true;
    bool finishes = true;
    const auto showsResults = [](const World& world) { return world.tick > world.stage.endsAt + 30; };
    SECTION("in the first countdown") {
        moment = [](const World& world) { return world.tick == 60; };
        finishes = false;
    }
    SECTION("between two floors") {
        config.room.match.floors = 2;
        moment = showsResults;
        finishes = false;
    }
    SECTION("after finishing the last floor, while a bot races on") {
        moment = [](const World& world) { return world.scores.at(0).finishedAt.has_value(); };
    }
    SECTION("in the last results of an endless race") {
        config.room.match.floors = 0;
        moment = showsResults;
        plays = false;
    }
    SECTION("with the last life of Haunt") {
        config.room.match = {.mode = "haunt", .floors = 0};
        config.room.botSkill = bots::Skill::Expert;
        moment = [](const World& world) { return world.scores.at(0).isOut(); };
        plays = false;
    }
    NetworkSimulation sim(seed(), config);
    Player& ada = sim.join("Ada");
    ada.inputSource = plays ? client::InputSource() : fidget;
    REQUIRE(sim.runUntil([&] { return sim.match() != nullptr && moment(sim.world()); }, 10min));
    const bool begun = sim.world().tick > countdownTicks;
    sim.server().kick(net::fingerprint(ada.identity.publicKey), "");
    if (solo) {
        sim.server().shutDown();
    }

    const replay::MatchReport& report = verifiedReport(sim);
    CHECK(report.unratedBecause.empty());
    CHECK(report.ending == (finishes ? replay::Ending::Finished : replay::Ending::Abandoned));
    CHECK(entrantOf(report, "Ada").leftAt.has_value() == !finishes);
    CHECK((entrantOf(report, "Ada").leftAt == 0) == !begun);
}

TEST_CASE("A game that is killed has left before a rival who gives up waiting for it") {
    CAPTURE(seed());
    NetworkSimulation sim(seed(), {.room = {.match = {.floors = GENERATE(1, 5)}, .minPlayers = 2}});
    Player& quitter = sim.join("Quitter");
    Player& stayer = sim.join("Stayer");
    stayer.inputSource = fidget;
    REQUIRE(sim.runUntil([&] { return quitter.racing(); }));
    sim.run(1s);
    quitter.crash();
    sim.run(GENERATE(3s, 30s));
    stayer.client->leave();
    const replay::MatchReport& report = verifiedReport(sim);
    CHECK(entrantOf(report, "Quitter").leftAt > 0);
    CHECK(entrantOf(report, "Quitter").leftAt < entrantOf(report, "Stayer").leftAt);
}

TEST_CASE("In a rated Haunt, a throwaway seat buys neither a look at the maze nor a game without the bots") {
    CAPTURE(seed());
    NetworkSimulation sim(
        seed(), {.room = {.match = {.mode = "haunt", .floors = 0}, .fillTo = 2, .botSkill = bots::Skill::Expert}});
    Player& ada = sim.join("Ada");
    REQUIRE(sim.runUntil([&] { return ada.racing(); }));
    Player& spare = sim.joinWith({.name = "Spare", .room = "room-1"});
    spare.inputSource = fidget;
    REQUIRE(sim.runUntil([&] { return sim.world().scores.size() == 3 && sim.world().scores.at(2).isOut(); }, 10min));
    sim.run(1s);
    REQUIRE_FALSE(sim.world().scores.at(0).isOut());
    CHECK(spare.client->room().out);
    CHECK((spare.client->timeline() == nullptr || spare.client->timeline()->start().floor < sim.world().stage.floor));

    const int floor = sim.world().stage.floor;
    ada.client->leave();
    sim.run(500ms);
    ada.restart(sim.now());
    CHECK(verifiedReport(sim).floorsPlayed == floor);
    CHECK(entrantOf(sim.reports[0], "Ada").leftAt > 0);
}

TEST_CASE("Putting a solo run aside is not leaving, and it is unrated once resumed") {
    server::ServerConfig config{.room = {.match = {.mode = "expedition"}, .fillTo = 2}};
    std::shared_ptr<const replay::Save> save;
    config.room.keepRun = [&](const replay::RunUpdate& news) { save = std::make_shared<replay::Save>(*news.save); };
    NetworkSimulation sim(seed(), config);
    Player& ada = sim.join("Ada");
    REQUIRE(sim.runUntil([&] { return ada.racing(); }));
    sim.run(1s);
    sim.server().kick(net::fingerprint(ada.identity.publicKey), "");
    sim.server().shutDown();
    CHECK(verifiedReport(sim).unratedBecause == "it was put aside");

    sim.config().room.resumedRun = save;
    sim.restartServer(true);
    ada.restart(sim.now());
    REQUIRE(sim.runUntil([&] { return ada.racing(); }));
    CHECK(ada.client->room().unratedBecause == "it was resumed from a save");
}

TEST_CASE("Neither a numbered name nor a second seat's name becomes an identity's own") {
    NetworkSimulation sim(seed(), quickMatch(seed(), 3));
    sim.join("Ann");
    sim.run(500ms);
    const Player& other = sim.join("ann");
    sim.run(500ms);
    joinAs(sim, other, {.name = "Guest", .ready = true});
    const replay::MatchReport& report = verifiedReport(sim);
    CHECK(entrantOf(report, "Ann").ownName == "Ann");
    CHECK(entrantOf(report, "ann 2").ownName == "ann");
    CHECK(entrantOf(report, "Guest").ownName == "ann");
}

} // namespace mazerace::test
