#include "tests/support/Catch.hpp"
#include "tests/support/NetworkSimulation.hpp"
#include "tests/support/Seeds.hpp"

namespace mazerace::test {
namespace {

using client::ConnectionStatus;
using Reason = protocol::Refusal::Reason;

server::ServerConfig fullAtTwo() {
    return {.password = "open sesame",
            .maxRooms = 1,
            .room = {.match = {.floors = 1, .mazeCells = 25, .timeLimitSeconds = 600}, .seats = 2, .minPlayers = 2}};
}

protocol::Hello guest(const std::string& name, const std::string& password = "open sesame") {
    return {.name = name, .password = password, .ready = true};
}

std::optional<Reason> refusalOf(NetworkSimulation& sim, Player& player) {
    REQUIRE(sim.runUntil([&] { return player.status() != ConnectionStatus::Connecting; }));
    return player.client->link().refusal();
}

std::set<Tile> knownTiles(Player& player) {
    const std::vector<Tile> tiles = player.client->takeFrame().scene->maze->tiles();
    return {tiles.begin(), tiles.end()};
}

/// Two racers on a full server, one of whom has explored, found coins, and stopped.
struct MidRace {
    MidRace() : sim(seed(), fullAtTwo()), racer(&sim.joinWith(guest("Ada"), link(80ms))) {
        sim.joinWith(guest("Bob")).inputSource = [](const View& view, const auto&) {
            return Input::keys(view.tick / 9 % 2 * 2 - 1, 0);
        };
        REQUIRE(sim.runUntil([&] { return racer->racing() && racer->view().score().coins == 2; }, 5min));
        racer->inputSource = [](const View&, const auto&) { return Input{}; };
        sim.run(3s);
        before = racer->view();
        tiles = knownTiles(*racer);
    }

    void checkCarriesOn() {
        REQUIRE(sim.runUntil([&] { return racer->status() == ConnectionStatus::Playing; }, 5s));
        sim.run(2s);
        CHECK(racer->view().position == before.position);
        CHECK(racer->view().score().coins == before.score().coins);
        CHECK(knownTiles(*racer) == tiles);
        racer->inputSource = {};
        CHECK(sim.runUntil([&] { return sim.world().scores.at(before.seat).coins > before.score().coins; }, 2min));
    }

    NetworkSimulation sim;
    Player* racer;
    View before;
    std::set<Tile> tiles;
};

} // namespace

TEST_CASE("A changed address or port goes unnoticed") {
    CAPTURE(seed());
    NetworkSimulation sim(seed(), {.room = {.match = {.floors = 2}}});
    Player& player = sim.join("Roamer", link(40ms));
    REQUIRE(sim.runUntil([&] { return player.racing(); }));
    sim.run(2s);
    player.address.port = 4444;
    sim.run(2s);
    player.address.ip = {0x20, 0x01, 0x0d, 0xb8, 1};
    REQUIRE(sim.runUntil([&] { return player.status() != ConnectionStatus::Playing; }, 10min));
    CHECK(player.matchResults() != nullptr);
    CHECK(std::ranges::count_if(player.notices, [](const auto& notice) {
              return std::holds_alternative<protocol::Welcome>(notice);
          }) == 1);
    CHECK(player.client->network().corrections == 0);
}

TEST_CASE("A crashed client gets its position and coins and map back on a full server") {
    const Duration away = GENERATE(1s, 58s); // Before and after the server notices.
    CAPTURE(seed(), away.count());
    MidRace race;
    race.racer->crash();
    race.sim.run(away);
    CHECK(refusalOf(race.sim, race.sim.joinWith(guest("Eve"))) == Reason::Full);
    CHECK(refusalOf(race.sim, race.sim.joinWith(guest("Ada"))) == Reason::Full); // The name without the key.
    race.racer->address.port = 5555;
    race.racer->restart(race.sim.now());
    race.checkCarriesOn();
    CHECK(race.racer->client->takeFrame().scene->maze->recalled(*race.tiles.begin()) ==
          (race.racer->view().maze == race.before.maze));
}

TEST_CASE("A client whose link was cut says so and rejoins by itself") {
    const Duration away = GENERATE(4s, 58s);
    CAPTURE(seed(), away.count());
    MidRace race;
    race.racer->setFaults(cutLink);
    race.sim.run(away);
    CHECK(race.racer->status() == ConnectionStatus::Reconnecting);
    race.racer->setFaults(link(80ms));
    race.checkCarriesOn();
}

TEST_CASE("After a minute the place is given up on both sides") {
    CAPTURE(seed());
    MidRace race;
    race.racer->setFaults(cutLink);
    race.sim.run(net::silenceTimeout + protocol::rejoinTime + 1s);
    CHECK(race.racer->status() == ConnectionStatus::Failed);
    CHECK(contains(race.racer->client->link().problem(), "lost the connection"));
    CHECK_FALSE(refusalOf(race.sim, race.sim.joinWith(guest("Eve"))));
}

TEST_CASE("A client that stalls for seconds carries on") {
    CAPTURE(seed());
    MidRace race;
    race.racer->nextFrame = race.sim.now() + 8s;
    race.sim.run(8s);
    race.checkCarriesOn();
    CHECK(race.racer->last<protocol::Welcome>()->resumed == false);
}

TEST_CASE("A second window takes over and the first is told") {
    CAPTURE(seed());
    MidRace race;
    Player& second = race.sim.joinWith(guest("ADA"));
    second.identity = race.racer->identity;
    second.restart(race.sim.now());
    second.inputSource = race.racer->inputSource;
    race.sim.run(1s);
    CHECK(race.racer->client->link().refusal() == Reason::Replaced);
    race.racer = &second;
    race.checkCarriesOn();
}

TEST_CASE("A refusal says why") {
    NetworkSimulation sim(seed(), fullAtTwo());
    protocol::Hello hello = guest("Ada");
    Reason reason{};
    std::string words;
    SECTION("wrong password") {
        hello.password = "open barley";
        std::tie(reason, words) = std::pair(Reason::WrongPassword, "wrong password");
    }
    SECTION("no password") {
        hello.password.clear();
        std::tie(reason, words) = std::pair(Reason::WrongPassword, "needs a password");
    }
    SECTION("an older protocol") {
        hello.oldestProtocol = hello.newestProtocol = 0;
        std::tie(reason, words) = std::pair(Reason::ClientTooOld, "your game is too old");
    }
    SECTION("a newer protocol") {
        hello.oldestProtocol = hello.newestProtocol = protocol::newestVersion + 1;
        std::tie(reason, words) = std::pair(Reason::ServerTooOld, "server is too old");
    }
    SECTION("an unknown mode") {
        hello.modes = {{"chess", {1}}};
        std::tie(reason, words) = std::pair(Reason::ClientTooOld, "race mode");
    }
    SECTION("newer movement") {
        hello.modes = {{"race", {99}}};
        std::tie(reason, words) = std::pair(Reason::ServerTooOld, "race mode is too old");
    }
    Player& player = sim.joinWith(hello, link(100ms, 10ms, 0.2));
    CHECK(refusalOf(sim, player) == reason);
    CHECK(contains(player.client->link().problem(), words));
}

TEST_CASE("A later client that still knows this release gets in") {
    NetworkSimulation sim(seed(), quickMatch(seed(), 1));
    Player& player = sim.joinWith(
        {.newestProtocol = 9, .modes = {{"chess", {1}}, {"race", {1, 2, 3}}}, .name = "Future", .ready = true});
    REQUIRE(sim.runMatch());
    CHECK(player.last<protocol::Welcome>()->protocol == protocol::newestVersion);
}

TEST_CASE("A ban goes by identity and spares others on the address") {
    NetworkSimulation sim(seed(), quickMatch(seed(), 8));
    Player& banned = sim.join("Mallory");
    sim.config().bannedFingerprints = {net::fingerprint(banned.identity.publicKey)};
    sim.restartServer(true);
    CHECK(refusalOf(sim, banned) == Reason::Banned);
    CHECK_FALSE(refusalOf(sim, sim.join("Mallory")));
}

TEST_CASE("Password guesses are limited by address and the password never shows on the wire") {
    server::ServerConfig config = quickMatch(seed(), 8);
    config.password = "open sesame";
    NetworkSimulation sim(seed(), config);
    int answered = 0;
    for (int guess = 0; guess < 30; ++guess) {
        answered +=
            refusalOf(sim, sim.joinWith(guest("Mallory", std::to_string(guess)))) == Reason::WrongPassword ? 1 : 0;
    }
    CHECK(answered == server::JoinCheck::guessBurst);
    CHECK(refusalOf(sim, sim.joinWith(guest("Mallory"))) == Reason::TooManyGuesses);

    Player& elsewhere = sim.joinWith(guest("Adalbert"));
    elsewhere.address.ip = ipV4(203, 0, 113, 9);
    std::string wire;
    elsewhere.meddleUp = [&](const std::vector<Datagram>& datagrams) {
        std::ranges::for_each(datagrams, [&](const Datagram& datagram) { wire += asText(datagram.bytes); });
    };
    CHECK_FALSE(refusalOf(sim, elsewhere));
    CHECK((wire.size() > 300 && !contains(wire, "sesame") && !contains(wire, "Adalbert")));

    sim.run(1min);
    CHECK_FALSE(refusalOf(sim, sim.joinWith(guest("Bob"))));
}

TEST_CASE("Two hundred players behind one address all get in") {
    server::ServerConfig config = quickMatch(seed(), 8);
    config.password = "open sesame";
    NetworkSimulation sim(seed(), config);
    for (int index = 0; index < 200; ++index) {
        sim.joinWith(guest("Pupil")).frameTime = 100ms;
    }
    CHECK(sim.runUntil(
        [&] { return std::ranges::count(sim.players(), ConnectionStatus::Connecting, &Player::status) == 0; }, 5s));
    CHECK(std::ranges::count(sim.players(), ConnectionStatus::Failed, &Player::status) == 0);
    CHECK(sim.server().directory().rooms().size() == 25);
}

TEST_CASE("A changed server key stops the client before it says who it is until that is accepted") {
    NetworkSimulation sim(seed(), quickMatch(seed(), 8));
    Player& player = sim.join("Ada");
    REQUIRE_FALSE(refusalOf(sim, player));
    const std::string first = sim.fingerprint();
    CHECK(player.client->link().destination().fingerprint == first);

    sim.restartServer(false);
    REQUIRE(sim.runUntil([&] { return player.status() == ConnectionStatus::KeyChanged; }));
    sim.run(2min);
    CHECK(sim.server().listener().connectionCount() == 0);
    CHECK(player.client->takeFrame().keyChange.remembered == first);
    CHECK(player.client->takeFrame().keyChange.offered == sim.fingerprint());

    player.client->acceptKey(sim.now());
    CHECK(sim.runUntil([&] { return player.status() == ConnectionStatus::Lobby; }, 5s));
}

TEST_CASE("A client plays on a restarted server and is told of one that stops") {
    CAPTURE(seed());
    NetworkSimulation sim(seed(), quickMatch(seed(), 1));
    Player& player = sim.join("Ada");
    REQUIRE(sim.runUntil([&] { return player.racing(); }));
    sim.restartServer(true);
    REQUIRE(sim.runMatch(2min));
    CHECK(player.matchResults()->rows.at(0).standing.floorsFinished == 1);

    sim.server().shutDown();
    sim.run(100ms);
    CHECK(player.client->link().refusal() == Reason::ShuttingDown);
}

TEST_CASE("A server that never answers is given up on in ten seconds") {
    NetworkSimulation sim(seed(), {});
    Player& player = sim.join("Ada", cutLink);
    REQUIRE(sim.runUntil([&] { return player.status() == ConnectionStatus::Failed; }, 11s));
    CHECK(contains(player.client->link().problem(), "cannot reach the server"));
}

} // namespace mazerace::test
