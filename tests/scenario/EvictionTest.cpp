// One visitor cannot take the server's rooms, its places to browse and watch, its time or its memory.
#include "tests/support/Catch.hpp"
#include "tests/support/NetworkSimulation.hpp"
#include "tests/support/Seeds.hpp"

namespace mazerace::test {
namespace {

using client::ConnectionStatus;

/// From an address of its own. Everyone else is behind one router.
Player& joinFromAfar(NetworkSimulation& sim, const protocol::Hello& hello) {
    Player& player = sim.joinWith(hello);
    player.address.ip = ipV4(203, 0, 113, static_cast<std::uint8_t>(sim.players().size()));
    sim.run(500ms);
    return player;
}

std::vector<Player*> takeRooms(NetworkSimulation& sim, int count, bool ready, bool oneIdentity = false) {
    std::vector<Player*> hogs;
    for (int room = 0; room < count; ++room) {
        Player& hog =
            sim.joinWith({.name = "Hog " + std::to_string(room), .room = "r" + std::to_string(room), .ready = ready});
        hog.inputSource = [](const View&, const auto&) { return Input{}; };
        hog.frameTime = 50ms;
        hogs.push_back(&hog);
        if (oneIdentity) {
            hog.identity = hogs.front()->identity;
            hog.restart(sim.now());
        }
    }
    sim.run(2500ms);
    return hogs;
}

std::ptrdiff_t countWith(const std::vector<Player*>& players, ConnectionStatus status) {
    return std::ranges::count(players, status, &Player::status);
}

} // namespace

TEST_CASE("Whoever holds all the rooms gives up an idle one, to another address or to a neighbour") {
    NetworkSimulation sim(seed(), {.maxRooms = 12});
    const std::vector<Player*> hogs = takeRooms(sim, 13, false, true);
    REQUIRE(countWith(hogs, ConnectionStatus::Failed) == 1);

    const Player& stranger = joinFromAfar(sim, {.name = "Stranger", .ready = true});
    const Player& neighbour = sim.joinWith({.name = "Neighbour", .room = "mine", .ready = true});
    CHECK(sim.runUntil([&] { return stranger.racing() && neighbour.racing(); }, 6s));
    CHECK(sim.server().directory().rooms().size() == 12);
    CHECK(std::ranges::count_if(hogs, [](const Player* hog) {
              return contains(hog->client->link().problem(), "more than its share");
          }) == 2);
}

TEST_CASE("Idle seats from one address do not keep another's player from starting") {
    NetworkSimulation sim(seed(), {});
    for (int seat = 0; seat < 5; ++seat) {
        sim.joinWith({.name = "Idler", .room = "trap"});
    }
    const Player& neighbour = sim.joinWith({.name = "Neighbour", .room = "trap", .ready = true});
    CHECK_FALSE(sim.runUntil([&] { return neighbour.racing(); }, 40s));
    const Player& stranger = joinFromAfar(sim, {.name = "Stranger", .ready = true});
    CHECK(sim.runUntil([&] { return stranger.racing(); }, server::MatchStarter::patience + 5s));
}

TEST_CASE("No match is ended to make space, and only a few rooms are added beyond the limit") {
    NetworkSimulation sim(seed(), {.maxRooms = 4, .room = {.match = {.mazeCells = 5}}});
    const std::vector<Player*> school = takeRooms(sim, 4, true);
    CHECK(joinFromAfar(sim, {.name = "First", .room = "first"}).status() == ConnectionStatus::Lobby);
    CHECK(joinFromAfar(sim, {.name = "Second", .room = "second"}).client->link().refusal() ==
          protocol::Refusal::Reason::Full);
    CHECK(countWith(school, ConnectionStatus::Playing) == 4);
}

TEST_CASE("Whoever holds all the places to watch, or to browse, gives one up") {
    const bool browse = GENERATE(false, true);
    NetworkSimulation sim(seed(), {.room = {.spectators = 3}});
    const protocol::Hello hello{.name = "Idler", .room = "stage", .browse = browse, .spectate = !browse};
    for (int count = 0; count <= (browse ? server::ConnectionHandler::maxBrowsers : 3); ++count) {
        sim.joinWith(hello).frameTime = 200ms;
    }
    REQUIRE(sim.runUntil([&] { return countWith(sim.players(), ConnectionStatus::Failed) == 1; }));
    CHECK(joinFromAfar(sim, hello).status() == (browse ? ConnectionStatus::Browsing : ConnectionStatus::Lobby));
    CHECK(countWith(sim.players(), ConnectionStatus::Failed) == 2);
}

TEST_CASE("One address gets only a share of the time and the memory, and its other matches wait and say why") {
    const bool memory = GENERATE(false, true);
    server::ServerConfig config{.room = {.match = {.mazeCells = 5}, .fillTo = 2}};
    const server::Load each = server::costOf(config.room.match, 1, 1);
    const double room = 6.1 / server::MatchBudget::machineShare; // For six, of which one address may have four.
    config.machine = {
        memory ? 1 : each.cores * room,
        memory ? each.mebibytes * room + server::MatchBudget::idleMebibytes / server::MatchBudget::machineShare : 1e6};
    NetworkSimulation sim(seed(), config);
    const std::vector<Player*> hogs = takeRooms(sim, 6, true);
    REQUIRE(countWith(hogs, ConnectionStatus::Playing) == 4);
    Player& waiting = **std::ranges::find(hogs, ConnectionStatus::Lobby, &Player::status);
    CHECK(contains(waiting.client->room().heldBecause,
                   memory ? "share of the server's memory" : "share of the server's time"));
    CHECK(waiting.last<protocol::Declined>()->text == waiting.client->room().heldBecause);

    const Player& stranger = joinFromAfar(sim, {.name = "Stranger", .room = "own", .ready = true});
    CHECK(sim.runUntil([&] { return stranger.status() == ConnectionStatus::Playing; }, 2s));

    for (Player* hog : hogs) {
        if (hog != &waiting) {
            hog->client->leave();
        }
    }
    CHECK(sim.runUntil([&] { return waiting.status() == ConnectionStatus::Playing; }, 2s));
    CHECK(waiting.client->room().heldBecause.empty());
}

TEST_CASE("A server has no free rooms once its budget is used up, but one address cannot bring that about") {
    server::ServerConfig config{.maxRooms = 16, .room = {.match = {.mazeCells = 5}, .seats = 1}};
    const double each = server::costOf(config.room.match, 1, 0).cores;
    config.machine = {each * 6.1 / server::MatchBudget::machineShare, 1e6};
    NetworkSimulation sim(seed(), config);
    REQUIRE(countWith(takeRooms(sim, 6, true), ConnectionStatus::Playing) == 4);
    CHECK(sim.server().status().freeRooms == 10);

    joinFromAfar(sim, {.name = "Ada", .room = "fifth", .ready = true});
    Player& last = joinFromAfar(sim, {.name = "Bea", .room = "sixth", .ready = true});
    CHECK(sim.runUntil([&] { return sim.server().status().freeRooms == 0; }, 2s));
    last.client->leave();
    CHECK(sim.runUntil([&] { return sim.server().status().freeRooms == 9; }, 2s));
}

TEST_CASE("A server that is measured to be busy starts matches only for addresses that have none") {
    NetworkSimulation sim(seed(), {.room = {.match = {.mazeCells = 5}}, .machine = server::Load{1, 1000}});
    sim.server().noteBusy(0.9);
    const std::vector<Player*> hogs = takeRooms(sim, 3, true);
    CHECK(countWith(hogs, ConnectionStatus::Playing) == 1);
    const Player& stranger = joinFromAfar(sim, {.name = "Stranger", .room = "own", .ready = true});
    CHECK(sim.runUntil([&] { return stranger.status() == ConnectionStatus::Playing; }, 2s));

    const Player& racing = **std::ranges::find(hogs, ConnectionStatus::Playing, &Player::status);
    const Player& latecomer = sim.joinWith({.name = "Late", .room = racing.client->room().room});
    sim.run(500ms);
    CHECK(contains(latecomer.client->link().problem(), "too busy"));
    sim.server().noteBusy(0.1);
    CHECK(sim.runUntil([&] { return countWith(hogs, ConnectionStatus::Playing) == 3; }, 2s));
}

TEST_CASE("One core has room for two thousand racers from its own machine, but not for many more") {
    server::MatchBudget budget(server::Load{1, 1024}, 0);
    const IpAddress own = ipV4(127, 0, 0, 1);
    int racers = 0;
    for (const server::Load full = server::costOf({}, 8, 0); racers < 4000 && budget.objection(own, full).empty();
         racers += 8) {
        budget.charge(own, full);
    }
    CHECK(racers >= 2000);
    CHECK(racers < 2200);
}

TEST_CASE("One core has room for a thousand racers from one address, and a small container none for a vast match") {
    server::MatchBudget budget(server::Load{1, 512}, 0);
    const server::Load full = server::costOf({}, 8, 0);
    for (int room = 0; room < 125; ++room) {
        REQUIRE(budget.objection({}, full).empty());
        budget.charge({}, full);
    }
    const server::Load vast = server::costOf({.mode = "spelunk", .mazeCells = 31}, 1, 7);
    CHECK(budget.objection(ipV4(203, 0, 113, 1), vast).empty());
    CHECK(contains(server::MatchBudget(server::Load{1, 48}, 0).objection({}, vast), "too little memory"));
}

} // namespace mazerace::test
