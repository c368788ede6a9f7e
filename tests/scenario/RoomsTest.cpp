#include "client/modes/race/TutorialScene.hpp"
#include "common/base/Text.hpp"
#include "common/modes/race/Tutorial.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/RoomTalk.hpp"
#include "tests/support/Seeds.hpp"

#include <numeric>

namespace mazerace::test {
namespace {

using client::ConnectionStatus;

std::vector<std::string> roomsOfferedTo(Player& player) {
    std::vector<std::string> names;
    std::ranges::transform(player.client->takeFrame().rooms, std::back_inserter(names),
                           &protocol::RoomList::Room::name);
    return names;
}

} // namespace

TEST_CASE("A room starts once enough are there and all are ready and nobody has joined for a second") {
    NetworkSimulation sim(seed(), quickMatch("demo", 2));
    Player& ada = arrive(sim, {.name = "Ada", .ready = true});
    sim.run(1min);
    CHECK(ada.client->room().playersNeeded == 1);
    Player& bob = arrive(sim, {.name = "Bob"});
    sim.run(5s);
    arrive(sim, {.name = "Cy", .ready = true});
    bob.client->setReady(true);
    sim.run(500ms);
    CHECK(sim.match() == nullptr);
    sim.run(500ms);
    REQUIRE(sim.match() != nullptr);

    REQUIRE(sim.runMatch());
    CHECK(ada.matchResults()->options.seed == "demo");
    sim.run(1min);
    CHECK(ada.client->takeFrame().matchResults->rows.size() == 3);
    for (Player* player : sim.players()) {
        player->client->setReady(true);
        player->notices.clear();
    }
    REQUIRE(sim.runMatch());
    CHECK(ada.matchResults()->options.seed == "demo-2");
}

TEST_CASE("One idle player cannot hold a room up") {
    NetworkSimulation sim(seed(), quickMatch(seed(), 2));
    Player& idle = arrive(sim, {.name = "Idle"});
    Player& keen = arrive(sim, {.name = "Keen", .ready = true});
    sim.run(10s);
    CHECK(std::abs(idle.client->takeFrame().lobby.secondsToStart.value() - 20) < 1.5F);
    REQUIRE(sim.runUntil([&] { return keen.status() == ConnectionStatus::Playing; }, 21s));
    CHECK(idle.status() == ConnectionStatus::Lobby);
    CHECK(sim.match()->racerCount() == 1);
}

TEST_CASE("The order of joining a room changes nothing") {
    const auto hashWith = [](const std::vector<int>& order) {
        NetworkSimulation sim(seed(), {.room = {.match = {.seed = seed(), .floors = 1}, .minPlayers = 4, .fillTo = 6}});
        for (const int number : order) {
            arrive(sim, {.name = "Racer " + std::to_string(number), .ready = true}).inputSource =
                [number](const View& view, const auto&) {
                    Random random(seed(), "keys", number, view.tick / 20);
                    return Input::keys(random.between(-1, 1), random.between(-1, 1));
                };
        }
        REQUIRE(sim.runUntil([&] { return sim.match() != nullptr && sim.world().tick == 900; }));
        return hashOf(sim.world());
    };
    CAPTURE(seed());
    CHECK(hashWith({0, 1, 2, 3}) == hashWith({2, 0, 3, 1}));
}

TEST_CASE("A late arrival waits and takes a bot's place at the next floor of an unrated match") {
    CAPTURE(seed());
    NetworkSimulation sim(seed(), {.room = {.match = {.floors = 2, .mazeCells = 7}, .fillTo = 3}});
    Player& early = arrive(sim, {.name = "Early", .room = "ours", .ready = true});
    REQUIRE(sim.runUntil([&] { return early.racing(); }));
    Player& late = arrive(sim, {.name = "Late", .room = "OURS"});
    CHECK(late.client->takeFrame().lobby.matchRunning);
    REQUIRE(sim.runUntil([&] { return late.status() == ConnectionStatus::Playing; }, 2min));
    CHECK(late.view().stage.floor == 2);
    CHECK(sim.match()->racerCount() == 3);
    REQUIRE(sim.runMatch());
    CHECK(late.matchResults()->rows == early.matchResults()->rows);
    CHECK(late.matchResults()->rows.size() == 4);
}

TEST_CASE("Naming no room gives the fullest that is gathering and empty rooms go") {
    NetworkSimulation sim(seed(), quickMatch(seed(), 1));
    arrive(sim, {.name = "A", .room = "small"});
    arrive(sim, {.name = "B", .room = "large"});
    arrive(sim, {.name = "C", .room = "large"});
    for (const char* name : {"D", "E", "F"}) {
        arrive(sim, {.name = name, .room = "racing", .ready = true});
    }
    sim.run(2s);
    CHECK(arrive(sim, {.name = "G"}).client->room().room == "large");
    for (Player* player : sim.players()) {
        player->client->leave();
    }
    sim.run(100ms);
    CHECK(sim.server().directory().rooms().empty());
}

TEST_CASE("Rooms can be listed and made and joined and private ones only by code") {
    NetworkSimulation sim(seed(), quickMatch(seed(), 1));
    Player& ada = arrive(sim, {.name = "Ada", .browse = true});
    Player& bob = arrive(sim, {.name = "Bob", .browse = true});
    Player& cy = arrive(sim, {.name = "Cy", .browse = true});
    CHECK(ada.status() == ConnectionStatus::Browsing);
    CHECK(ask(sim, ada, protocol::CreateRoom{"Open"}).empty());
    CHECK(contains(ask(sim, bob, protocol::CreateRoom{"open"}), "already"));
    CHECK(ask(sim, bob, protocol::CreateRoom{"", true}).empty());
    const std::string code = bob.client->room().room;
    CHECK((code.size() == 8 && bob.client->room().isPrivate));

    sim.run(3s);
    CHECK(roomsOfferedTo(cy) == Names{"Open"});
    CHECK(contains(ask(sim, cy, protocol::JoinRoom{"ABCDEFGH"}), "no room"));
    ask(sim, cy, protocol::JoinRoom{foldCase(code)});
    CHECK(namesIn(cy) == Names{"Bob", "Cy"});
    ask(sim, cy, protocol::LeaveRoom{});
    CHECK(cy.status() == ConnectionStatus::Browsing);
    ask(sim, cy, protocol::JoinRoom{});
    CHECK(namesIn(cy) == Names{"Ada", "Cy"});
}

TEST_CASE("A client is offered only the rooms that it can play") {
    server::ServerConfig config = quickMatch(seed(), 1);
    config.room.match.mode = race::tutorialName;
    NetworkSimulation sim(seed(), config);
    arrive(sim, {.name = "Ada", .room = "lessons"});
    ask(sim, arrive(sim, {.name = "Bob", .room = "races"}), protocol::RoomOptions{.mode = "race", .botSkill = "easy"});

    CHECK(roomsOfferedTo(arrive(sim, {.name = "New", .browse = true})) == Names{"lessons", "races"});
    Player& old = arrive(sim, {.modes = {{"race", {race::movementVersion}}}, .name = "Old", .browse = true});
    CHECK(roomsOfferedTo(old) == Names{"races"});
    CHECK(contains(ask(sim, old, protocol::JoinRoom{"lessons"}), "too old"));
    ask(sim, old, protocol::JoinRoom{});
    CHECK(old.client->room().room == "races");

    Player& released = arrive(sim, {.modes = {{"race", {1}}}, .name = "Older", .browse = true});
    CHECK(contains(ask(sim, released, protocol::JoinRoom{"races"}), "please update it"));
}

TEST_CASE("A client that lists a mode with no movement version may play that mode and no other") {
    NetworkSimulation sim(seed(), quickMatch(seed(), 3));
    const std::vector<protocol::KnownMode> unpredicted{{"race", {}}};
    Player& ada = arrive(sim, {.name = "Ada", .room = "races"});
    ask(sim, arrive(sim, {.name = "Bob", .room = "ghosts"}),
        protocol::RoomOptions{.mode = "haunt", .botSkill = "easy"});

    Player& cy = arrive(sim, {.modes = unpredicted, .name = "Cy", .browse = true});
    CHECK(roomsOfferedTo(cy) == Names{"races"});
    CHECK(contains(ask(sim, cy, protocol::JoinRoom{"ghosts"}), "haunt mode"));
    CHECK(ask(sim, cy, protocol::JoinRoom{"races"}).empty());
    CHECK(contains(ask(sim, ada, protocol::RoomOptions{.mode = "haunt", .botSkill = "easy"}), "cannot play"));

    const Player& di = arrive(sim, {.modes = unpredicted, .name = "Di", .ready = true});
    REQUIRE(namesIn(di) == Names{"Ada", "Cy", "Di"});
    ada.client->setReady(true);
    cy.client->setReady(true);
    REQUIRE(sim.runUntil([&] { return di.matchResults() != nullptr; }, 5min));
    REQUIRE(di.matchResults()->rows.size() == 3);
    for (const auto& [racer, standing] : di.matchResults()->rows) {
        CHECK(standing.floorsFinished == 1);
    }
}

TEST_CASE("The leader chooses the options and the bots within limits") {
    NetworkSimulation sim(seed(), quickMatch(seed(), 1));
    Player& ada = arrive(sim, {.name = "Ada", .livery = 5});
    Player& twin = arrive(sim, {.name = "ada", .livery = 5});
    const protocol::RoomOptions wanted{"race", 2, 6, 45, 2, "expert"};
    CHECK(contains(ask(sim, twin, wanted), "leader"));
    CHECK(contains(ask(sim, ada, protocol::RoomOptions{"race", 2, 99, 45, 2, "expert"}), "cells"));
    CHECK(contains(ask(sim, ada, protocol::RoomOptions{"tutorial", 2, 6, 45, 2, "expert"}), "mode"));
    CHECK(ask(sim, ada, wanted).empty());
    CHECK(twin.client->room().options == wanted);
    CHECK(namesIn(twin) == Names{"Ada", "ada 2", "Bot Ash", "Bot Birch"});

    ada.client->leave();
    sim.run(300ms);
    CHECK(twin.client->room().members.at(0).leader);
    twin.client->setReady(true);
    REQUIRE(sim.runUntil([&] { return twin.racing(); }));
    CHECK(twin.view().mazeSize == Tile{13, 13});
    CHECK(twin.view().stage.endsAt - twin.view().stage.startsAt == secondsToTicks(45));
    CHECK(twin.last<protocol::Roster>()->racers ==
          std::vector<protocol::Racer>{{"ada 2", 0}, {"Bot Ash", 1}, {"Bot Birch", 2}});
}

TEST_CASE("Nobody in a room can pass for another, or for the server") {
    NetworkSimulation sim(seed(), quickMatch(seed(), 8));
    const Player& anna = arrive(sim, {.name = "Anna"});
    for (const std::string name : {"\u0410nna", "Ann\u0430 2", "\u3164", "\u0405erver", "👩\u200d🚀"}) {
        arrive(sim, {.name = name});
    }
    sim.run(300ms);
    CHECK(namesIn(anna) == Names{"Anna", "\u0410nna 2", "Ann\u0430 2 2", "Racer", "Racer 2", "👩\u200d🚀"});
}

TEST_CASE("Chat stays in its room and can be muted") {
    NetworkSimulation sim(seed(), quickMatch(seed(), 8));
    Player& ada = arrive(sim, {.name = "Ada"});
    Player& bob = arrive(sim, {.name = "Bob"});
    Player& outsider = arrive(sim, {.name = "Cy", .room = "elsewhere"});
    ask(sim, bob, protocol::Say{"Привет\x07"});
    CHECK(ada.client->takeFrame().chat.back().text == "Привет");
    CHECK(outsider.client->takeFrame().chat.empty());
    ada.client->setMuted("Bob", true);
    ask(sim, bob, protocol::Say{"again"});
    CHECK(ada.client->takeFrame().chat.empty());
    CHECK(bob.client->takeFrame().chat.size() == 2);
}

TEST_CASE("The lights come on after a floor with every route") {
    CAPTURE(seed());
    NetworkSimulation sim(seed(), {.room = {.match = {.floors = 2}, .fillTo = 4}});
    Player& player = sim.join("Ada", link(100ms, 10ms, 0.05));
    REQUIRE(sim.runUntil([&] { return player.last<protocol::Reveal>() != nullptr; }, 2min));
    sim.run(300ms);
    const client::ClientFrame frame = player.client->takeFrame();
    REQUIRE((frame.reveal && frame.floorResults));
    CHECK(frame.floorResults->secondsShown < 2);
    CHECK(frame.reveal->mazes.size() == 3);
    CHECK(frame.reveal->mazes[0].maze->tiles().size() == 19 * 19);
    CHECK(frame.reveal->routes.size() == 4);
    for (const client::RevealRoute& route : frame.reveal->routes) {
        CHECK(route.steps.front().tile == frame.reveal->shortest.front().tile);
        CHECK(route.finishSeconds.has_value() ==
              (route.steps.back().goal &&
               centreOf(route.steps.back().tile) == exitOf(sim.world(), route.steps.back().maze)));
    }
    REQUIRE(sim.runUntil([&] { return player.view().stage.floor == 2; }));
    CHECK_FALSE(player.client->takeFrame().reveal);
}

TEST_CASE("The tutorial names the keys, and shows each of the race's ideas in turn") {
    NetworkSimulation sim(seed(), {.room = {.match = {.mode = std::string(race::tutorialName)}, .bots = 1}});
    Player& player = sim.join("Pupil");
    REQUIRE(sim.runUntil([&] { return player.status() == ConnectionStatus::Playing; }));
    // It reads for a while, waits on a dark coin, and uses each item when it is told to.
    const client::InputSource walk =
        following(findMode(race::tutorialName)->review(sim.match()->reveal().record, player.view()).shortest);
    std::string hint;
    std::string said;
    player.inputSource = [&](const View& view, const auto& maze) {
        const bool waits = std::ranges::any_of(view.things, [&](const Thing& thing) {
            return thing.kind == kind::coin && thing.detail != 0 &&
                   within(thing.position, view.position, tileUnits / 4);
        });
        Input input =
            view.tick > secondsToTicks(9) && !waits && !view.score().finishedAt ? walk(view, maze).value() : Input{};
        input.hands.order.verb = view.tick % 20 == 0 && contains(hint, "ress X") ? verb::use : 0;
        return input;
    };
    REQUIRE(sim.runUntil(
        [&] {
            const client::ClientFrame frame = player.client->takeFrame();
            hint = frame.scene ? client::tutorialHint(*frame.scene, {"WASD", "X"}) : "";
            said += said.ends_with(hint) ? "" : hint;
            return player.matchResults() != nullptr;
        },
        2min));
    for (const char* lesson : {"Move with WASD", "Spikes", "is dark", "chest", "A gate! Press X", "A rival's gate",
                               "A snuffer! Press X", "its smoke", "Boots! Press X", "Stand still", "A new maze",
                               "A flare! Press X", "gem", "exit is open", "wisp"}) {
        CAPTURE(lesson, said);
        CHECK(contains(said, lesson));
    }
    const std::vector<protocol::Results::Row>& rows = player.matchResults()->rows;
    CHECK(rows.at(0).racer.name == "Pupil");
    CHECK(rows.at(1).standing.floorsFinished == 1);
}

} // namespace mazerace::test
