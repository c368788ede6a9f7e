// What happens between a floor's first finish and the next floor, or the podium.
#include "client/core/watch/ReplayPlayer.hpp"
#include "common/features/items/Components.hpp"
#include "common/replay/Verify.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/NetworkSimulation.hpp"
#include "tests/support/Recordings.hpp"
#include "tests/support/Seeds.hpp"

namespace mazerace::test {
namespace {

void runToFloorResults(NetworkSimulation& sim, Player& player, int floor) {
    REQUIRE(sim.runUntil(
        [&] {
            const auto* results = player.last<protocol::Results>();
            return results != nullptr && results->floor == floor;
        },
        10min));
}

void askToGoOn(NetworkSimulation& sim, Player& player, int floor, protocol::MatchId match = 1) {
    player.client->request(protocol::GoOn{match, floor});
    sim.run(200ms);
}

std::shared_ptr<const replay::Replay> verifiedReplayOf(const NetworkSimulation& sim) {
    auto recorded =
        std::make_shared<const replay::Replay>(replay::Replay::fromEntries(sim.replayEntries.at(1)).value());
    const replay::Verdict verdict = replay::verify(*recorded);
    CHECK(verdict.reason.empty());
    CHECK(verdict.tick == recorded->lastTick());
    return recorded;
}

Events milestonesIn(const client::ClientFrame& frame) {
    REQUIRE(frame.reveal);
    Events events;
    std::ranges::transform(frame.reveal->milestones, std::back_inserter(events), &client::RevealMilestone::event);
    return events;
}

} // namespace

TEST_CASE("An intermission ends once every person has asked, and no other request counts") {
    CAPTURE(seed());
    NetworkSimulation sim(seed(), {.room = {.match = {.floors = 3, .mazeCells = 5}, .minPlayers = 3, .fillTo = 4}});
    Player& ada = sim.join("Ada", link(100ms));
    Player& bob = sim.join("Bob");
    Player& program = sim.joinWith({.name = "Program", .ready = true, .bot = true});
    Player& fan = sim.joinWith({.name = "Fan", .spectate = true});
    REQUIRE(sim.runUntil([&] { return bob.racing(); }));
    askToGoOn(sim, bob, 1); // Too soon.

    runToFloorResults(sim, ada, 1);
    askToGoOn(sim, ada, 1);
    askToGoOn(sim, bob, 1, 2);
    askToGoOn(sim, program, 1);
    askToGoOn(sim, fan, 1);
    CHECK(fan.last<protocol::Declined>() != nullptr);
    CHECK(bob.client->takeFrame().floorResults->goingOn == protocol::GoingOn{1, 1, {ada.view().seat}, 2});
    CHECK_FALSE(sim.world().stage.hurriedTo);
    askToGoOn(sim, bob, 1);
    CHECK(bob.client->takeFrame().floorResults->secondsLeft < 0.5F);
    REQUIRE(sim.runUntil([&] { return ada.view().stage.floor == 2; }, 1s));

    runToFloorResults(sim, ada, 2);
    askToGoOn(sim, ada, 2);
    askToGoOn(sim, bob, 1); // Stale.
    CHECK_FALSE(sim.world().stage.hurriedTo);
    bob.client->leave();
    REQUIRE(sim.runUntil([&] { return ada.view().stage.floor == 3; }, 1s));

    // With only programs left, it runs its full length.
    runToFloorResults(sim, ada, 3);
    ada.client->leave();
    REQUIRE(sim.runUntil([&] { return program.matchResults() != nullptr; }));
    const auto recorded = verifiedReplayOf(sim);
    CHECK(recorded->floors().at(0).stage.hurriedTo);
    CHECK_FALSE(recorded->floors().at(2).stage.hurriedTo);

    Bytes file;
    appendChunk(file, sim.replayEntries.at(1));
    const Bytes unhurried = rewritten(file, [](replay::ReplayEntry& entry) {
        entry = std::holds_alternative<replay::Hurry>(entry) ? protocol::Unknown{} : entry;
    });
    CHECK(replay::verify(replay::Replay::read(unhurried).value()).kind == replay::Verdict::Kind::Differs);
}

TEST_CASE("A run that is put aside in a hurried intermission resumes, and verifies") {
    CAPTURE(seed());
    server::ServerConfig config{.room = {.match = {.mode = "expedition", .floors = 2, .mazeCells = 5}}};
    config.room.match = fittedToMode(config.room.match);
    config.room.match.enemies = false;
    std::shared_ptr<const replay::Save> kept;
    config.room.keepRun = [&](const replay::RunUpdate& news) {
        if (news.kind == replay::RunUpdate::Kind::PutAside) {
            kept = std::make_shared<const replay::Save>(replay::decodeSave(replay::encodeSave(*news.save)).value());
        }
    };
    NetworkSimulation first(seed(), config);
    Player& before = first.join("Ada");
    runToFloorResults(first, before, 1);
    askToGoOn(first, before, 1);
    first.server().shutDown();
    REQUIRE((kept && kept->world.stage.hurriedTo));

    config.room.resumedRun = kept;
    NetworkSimulation second(seed(1), config);
    second.join("Ada");
    REQUIRE(second.runMatch());
    CHECK(verifiedReplayOf(second)->floors().at(1).firstTick == kept->world.stage.hurriedTo);
}

TEST_CASE("The chase ends at once when only ghosts are left, but not before a finish") {
    const MatchOptions options{.seed = seed(), .floors = 1, .mazeCells = 5, .items = false};
    CAPTURE(options.seed);
    server::Match match = botMatch(options, {bots::Skill::Expert});
    match.addGhost({"Standing still", 1, true}, std::make_shared<const replay::Ghost>());
    const replay::Replay recorded = replay::Replay::read(record(match)).value();
    CHECK(match.world().stage.endsAt == match.world().scores.at(0).finishedAt.value() + 1);
    CHECK(replay::verify(recorded).kind == replay::Verdict::Kind::Verified);

    server::Match alone = botMatch(options, {});
    alone.addGhost({"Standing still", 1, true}, std::make_shared<const replay::Ghost>());
    const Tick deadline = alone.world().stage.endsAt;
    playUntil(alone, event::floorEnded);
    CHECK(alone.world().tick == deadline);
}

TEST_CASE("Racers, one who rejoins, spectators and the replay have the same reveal and the same awards") {
    NetworkSimulation sim("retold", {.casterToken = "lantern",
                                     .room = {.match = {.seed = "retold", .floors = 2}, .minPlayers = 2, .fillTo = 6}});
    Player& ada = sim.join("Ada");
    Player& bob = sim.join("Bob");
    Player& caster = sim.joinWith({.name = "Caster", .spectate = true, .casterToken = "lantern"});
    Player& fan = sim.joinWith({.name = "Fan", .spectate = true});
    runToFloorResults(sim, ada, 1);
    bob.crash();
    sim.run(1s);
    bob.restart(sim.now());
    sim.run(2s);

    const client::ClientFrame own = ada.client->takeFrame();
    const Events told = milestonesIn(own);
    CHECK(happened(told, event::gemTaken));
    CHECK(happened(told, event::itemHit));
    CHECK(milestonesIn(bob.client->takeFrame()) == told);
    const auto checkAudience = [&](const client::ClientFrame& frame) {
        CHECK(milestonesIn(frame) == told);
        CHECK(frame.reveal->shortestTiles == own.reveal->shortestTiles);
        CHECK(frame.reveal->routes.size() == 6);
        CHECK(std::ranges::none_of(frame.reveal->routes, &client::RevealRoute::self));
        CHECK_FALSE(frame.reveal->wrongTurn);
    };
    checkAudience(caster.client->takeFrame());
    CHECK_FALSE(fan.client->takeFrame().reveal);
    REQUIRE(sim.runUntil([&] { return fan.client->timeline() != nullptr && fan.client->timeline()->floorResults(); },
                         2min));
    sim.run(2s);
    checkAudience(fan.client->takeFrame());

    REQUIRE(sim.runMatch());
    const std::vector<Award>& awards = ada.matchResults()->awards;
    CHECK_FALSE(awards.empty());
    CHECK(bob.matchResults()->awards == awards);
    CHECK(fan.matchResults()->awards == awards);
    const auto recorded = verifiedReplayOf(sim);
    client::ReplayPlayer player(recorded);
    CHECK(recorded->results()->awards == awards);
    player.seek(recorded->floors().at(0).stage.endsAt + 60);
    checkAudience(player.takeFrame());
}

} // namespace mazerace::test
