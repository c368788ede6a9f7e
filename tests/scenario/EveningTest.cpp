// What a room's leader can do, and what the room keeps and tells from one match to the next.
#include "server/storage/Ratings.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/RoomTalk.hpp"
#include "tests/support/Seeds.hpp"

namespace mazerace::test {
namespace {

using client::ConnectionStatus;
using Reason = protocol::Refusal::Reason;

const server::ServerConfig ratedEvening{.room = {.match = {.floors = 1}}};

Names linesOf(Player& player, client::ChatEntry::Kind kind = client::ChatEntry::Kind::Event) {
    Names lines;
    for (const client::ChatEntry& entry : player.client->takeFrame().chat) {
        if (entry.kind == kind) {
            lines.push_back(entry.name + ' ' + entry.text);
        }
    }
    return lines;
}

void startRacing(NetworkSimulation& sim, const std::vector<Player*>& players) {
    for (Player* player : players) {
        player->notices.clear();
        player->client->setReady(true);
    }
    REQUIRE(sim.runUntil([&] { return players.front()->racing(); }));
    sim.run(1s);
}

} // namespace

TEST_CASE("Only the leader leads, and can hand the crown over") {
    NetworkSimulation sim(seed(), ratedEvening);
    Player& ada = arrive(sim, {.name = "Ada"});
    Player& bob = arrive(sim, {.name = "Bob"});
    for (const protocol::Request& request :
         std::vector<protocol::Request>{protocol::RemovePlayer{"Ada"}, protocol::PassCrown{"Bob"},
                                        protocol::LockRoom{true}, protocol::EndMatch{}}) {
        CHECK(ask(sim, bob, request) == "only the room's leader can do that");
    }
    CHECK(!ask(sim, ada, protocol::PassCrown{"Nobody"}).empty());
    CHECK(!ask(sim, ada, protocol::RemovePlayer{"Ada"}).empty());
    CHECK(ask(sim, ada, protocol::EndMatch{}) == "no match is running");

    CHECK(ask(sim, ada, protocol::PassCrown{"Bob"}).empty());
    CHECK(bob.client->takeFrame().lobby.self().leader);
    CHECK(!ada.client->takeFrame().lobby.self().leader);
    CHECK(!ask(sim, ada, protocol::LockRoom{true}).empty());
    CHECK(linesOf(bob).back() == "Bob leads the room now");
}

TEST_CASE("A removed player is told why, and cannot come back to that room in any guise") {
    NetworkSimulation sim(seed(), ratedEvening);
    Player& ada = arrive(sim, {.name = "Ada", .room = "ours"});
    Player& bob = arrive(sim, {.name = "Bob", .room = "ours", .spectate = GENERATE(false, true)});
    CHECK(ask(sim, ada, protocol::RemovePlayer{"Bob"}).empty());
    CHECK(bob.client->link().refusal() == Reason::Kicked);
    CHECK(linesOf(ada).back() == "Bob was removed");
    CHECK(ada.client->room().spectators == 0);
    CHECK(ada.client->takeFrame().lobby.audience.empty());

    for (const bool spectate : {false, true}) {
        comeBack(sim, bob, {.name = "Not Bob", .room = "ours", .spectate = spectate});
        CHECK(bob.client->link().refusal() == Reason::Kicked);
    }
    comeBack(sim, bob, {.name = "Bob"});
    CHECK(bob.status() == ConnectionStatus::Lobby);
    CHECK(namesIn(ada) == Names{"Ada"});
}

TEST_CASE("A racer can be removed from a match only if it is unrated, and then loses the seat for good") {
    const bool rated = GENERATE(true, false);
    NetworkSimulation sim(seed(), rated ? ratedEvening : quickMatch(seed(), 1));
    Player& ada = arrive(sim, {.name = "Ada", .room = "ours"});
    Player& bob = arrive(sim, {.name = "Bob", .room = "ours"});
    ada.inputSource = bob.inputSource = standStill;
    startRacing(sim, {&ada, &bob});
    CHECK(ask(sim, ada, protocol::RemovePlayer{"Bob"}).empty() == !rated);
    comeBack(sim, bob, bob.options.hello);
    CHECK(bob.status() == (rated ? ConnectionStatus::Playing : ConnectionStatus::Failed));
}

TEST_CASE("A locked room lets in only those who were there") {
    NetworkSimulation sim(seed(), ratedEvening);
    Player& ada = arrive(sim, {.name = "Ada", .room = "ours"});
    Player& bob = arrive(sim, {.name = "Bob", .room = "ours"});
    CHECK(ask(sim, ada, protocol::LockRoom{true}).empty());
    CHECK(bob.client->room().locked);

    Player& cy = arrive(sim, {.name = "Cy", .room = "ours"});
    CHECK(cy.client->link().refusal() == Reason::Locked);
    comeBack(sim, cy, {.name = "Cy", .room = "ours", .spectate = true});
    CHECK(cy.client->link().refusal() == Reason::Locked);
    comeBack(sim, cy, {.name = "Cy", .browse = true});
    CHECK(cy.client->takeFrame().rooms.at(0).locked);
    CHECK(!ask(sim, cy, protocol::JoinRoom{"ours"}).empty());
    CHECK(ask(sim, cy, protocol::JoinRoom{}).empty());
    comeBack(sim, bob, bob.options.hello);
    CHECK(namesIn(ada) == Names{"Ada", "Bob"});

    ask(sim, ada, protocol::LockRoom{false});
    CHECK(ask(sim, cy, protocol::JoinRoom{"ours"}).empty());
}

TEST_CASE("The leader's seed is shown to all and used as it is, and the server's own is not shown") {
    NetworkSimulation sim(seed(), quickMatch("the host's secret", 1));
    Player& ada = arrive(sim, {.name = "Ada"});
    protocol::RoomOptions options = ada.client->room().options;
    CHECK(options.seed.empty());
    const auto seedAfterChoosing = [&](const std::string& chosen) {
        options.seed = chosen;
        ask(sim, ada, options);
        CHECK(ada.client->room().options.seed == chosen);
        startRacing(sim, {&ada});
        REQUIRE(sim.runMatch());
        return ada.matchResults()->options.seed;
    };
    CHECK(seedAfterChoosing("ember") == "ember");
    CHECK(seedAfterChoosing("ember") == "ember");
    CHECK(seedAfterChoosing("") == "the host's secret");
}

TEST_CASE("A match on the leader's seed is unrated and sets no record") {
    NetworkSimulation sim(seed(), ratedEvening);
    Player& ada = arrive(sim, {.name = "Ada"});
    Player& bob = arrive(sim, {.name = "Bob"});
    protocol::RoomOptions options = ada.client->room().options;
    options.seed = "ember";
    ask(sim, ada, options);
    startRacing(sim, {&ada, &bob});
    REQUIRE(sim.runMatch());
    CHECK(sim.reports.at(0).unratedBecause == "the seed was chosen");
    CHECK(sim.reports.at(0).entrants.at(0).standing.floorsFinished == 1);
    CHECK(sim.reports.at(0).entrants.at(0).feats.empty());
}

TEST_CASE("Ending a match puts everyone in the lobby, and only the leader loses it") {
    NetworkSimulation sim(seed(), {.room = {.match = {.floors = 3}}});
    Player& ada = arrive(sim, {.name = "Ada"});
    Player& bob = arrive(sim, {.name = "Bob"});
    startRacing(sim, {&ada, &bob});
    REQUIRE(sim.runUntil([&] { return sim.world().stage.floor == 2; }, 5min));
    Player& late = arrive(sim, {.name = "Late", .room = ada.client->room().room, .ready = true});
    CHECK(ask(sim, ada, protocol::EndMatch{}).empty());
    for (Player* player : {&ada, &bob}) {
        CHECK(player->status() == ConnectionStatus::Lobby);
        CHECK(!player->client->takeFrame().matchResults);
        CHECK(linesOf(*player).back() == "Ada ended the match");
    }
    CHECK(!late.client->ready());
    CHECK(ada.client->room().matchesPlayed == 0);

    const replay::MatchReport& report = sim.reports.at(0);
    CHECK(report.ending == replay::Ending::Stopped);
    for (const replay::ReportedPlayer& entrant : report.entrants) {
        CHECK((entrant.leftAt > 0) == (entrant.who.name == "Ada"));
    }
    CHECK(!storage::whyNoWinner(report, storage::ratedEntrants(report)).empty());

    startRacing(sim, {&ada, &bob, &late});
    REQUIRE(sim.runMatch());
    CHECK(bob.client->takeFrame().matchResults->rows.size() == 3);
}

TEST_CASE("A leader with no rating at stake cannot end a rated match for strangers") {
    NetworkSimulation sim(seed(), {.room = {.match = {.floors = 3}, .fillTo = 4}});
    Player& idle = arrive(sim, {.name = "Idle"});
    Player& keen = arrive(sim, {.name = "Keen", .ready = true});
    REQUIRE(sim.runUntil([&] { return keen.racing(); }));
    CHECK(!ask(sim, idle, protocol::EndMatch{}).empty());
    idle.client->setReady(true);
    REQUIRE(sim.runUntil([&] { return idle.racing(); }, 5min));
    CHECK(!ask(sim, idle, protocol::EndMatch{}).empty());
    CHECK(keen.racing());
}

TEST_CASE("The evening's score is a point for each racer beaten, over matches, modes and an absence") {
    NetworkSimulation sim(seed(), {.room = {.match = {.floors = 1, .timeLimitSeconds = 40}, .fillTo = 4}});
    Player& ada = arrive(sim, {.name = "Ada", .room = "ours"});
    Player& bob = arrive(sim, {.name = "Bob", .room = "ours"});
    std::map<std::string, protocol::EveningTotal> expected;
    for (const char* mode : {"race", "haunt", "race"}) {
        protocol::RoomOptions options = ada.client->room().options;
        options.mode = mode;
        REQUIRE(ask(sim, ada, options).empty());
        startRacing(sim, {&ada, &bob});
        REQUIRE(sim.runMatch());
        for (const auto& [racer, standing] : ada.matchResults()->rows) {
            for (const auto& other : ada.matchResults()->rows) {
                expected[racer.name].points += other.standing.place > standing.place ? 1 : 0;
            }
            expected[racer.name].wins += standing.place == 1 && standing.points > 0 ? 1 : 0;
        }
        comeBack(sim, bob, bob.options.hello);
    }
    CHECK(expected.at("Ada").points + expected.at("Bob").points > 0);
    CHECK(bob.client->room().matchesPlayed == 3);
    for (const protocol::RoomState::Member& member : bob.client->room().members) {
        CHECK(member.evening == expected.at(member.name));
    }

    // Somebody else under that name starts from nothing.
    bob.client->leave();
    sim.run(300ms);
    CHECK(arrive(sim, bob.options.hello).client->takeFrame().lobby.self().evening.points == 0);
}

TEST_CASE("Everyone is told who joined, left, is reconnecting or went to watch") {
    NetworkSimulation sim(seed(), ratedEvening);
    Player& ada = arrive(sim, {.name = "Ada", .room = "ours"});
    Player& fan = arrive(sim, {.name = "Fan", .room = "ours", .spectate = true});
    Player& bob = arrive(sim, {.name = "Bob", .room = "ours"});
    bob.setFaults(cutLink);
    sim.run(12s);
    CHECK(ada.client->takeFrame().lobby.away.at(0).name == "Bob");
    CHECK(namesIn(ada) == Names{"Ada"});
    bob.setFaults({});
    sim.run(3s);
    CHECK(ada.client->takeFrame().lobby.away.empty());
    ask(sim, bob, protocol::JoinRoom{"ours", true});
    ask(sim, bob, protocol::JoinRoom{"ours"});
    ask(sim, bob, protocol::LeaveRoom{});
    CHECK(linesOf(ada) == Names{"Fan is watching", "Bob joined", "Bob is reconnecting…", "Bob is back", "Bob left",
                                "Bob is watching", "Bob stopped watching", "Bob joined", "Bob left"});
    CHECK(linesOf(fan) ==
          Names{"Bob joined", "Bob is reconnecting…", "Bob is back", "Bob left", "Bob joined", "Bob left"});
    CHECK(ada.client->takeFrame().lobby.audience.at(0).name == "Fan");
}

TEST_CASE("Racers read the audience's latest lines when the floor has ended, and not before") {
    NetworkSimulation sim(seed(), quickMatch(seed(), 1));
    Player& ada = arrive(sim, {.name = "Ada"});
    Player& fan = arrive(sim, {.name = "Fan", .spectate = true});
    ada.inputSource = standStill;
    startRacing(sim, {&ada});
    for (int line = 1; line <= 22; ++line) {
        ask(sim, fan, protocol::Say{std::to_string(line)});
        sim.run(400ms);
    }
    CHECK(linesOf(ada, client::ChatEntry::Kind::Player).empty());
    ada.inputSource = nullptr;
    REQUIRE(sim.runMatch());
    const Names heard = linesOf(ada, client::ChatEntry::Kind::Player);
    REQUIRE(heard.size() == server::RoomAudience::maxHeldLines);
    CHECK(heard.front() == "Fan 3");
    CHECK(linesOf(fan, client::ChatEntry::Kind::Player).size() == 22);
}

TEST_CASE("After a restart, players wait and go back into their private room, with its options") {
    NetworkSimulation sim(seed(), ratedEvening);
    Player& ada = arrive(sim, {.name = "Ada", .browse = true});
    Player& bob = arrive(sim, {.name = "Bob", .browse = true});
    for (Player* player : {&ada, &bob}) {
        player->options.waitsForRestarts = true;
        comeBack(sim, *player, player->options.hello);
    }
    ask(sim, ada, protocol::CreateRoom{"", true});
    const std::string code = ada.client->room().room;
    ask(sim, bob, protocol::JoinRoom{code});
    protocol::RoomOptions options = ada.client->room().options;
    options.floors = 7;
    ask(sim, ada, options);
    startRacing(sim, {&ada, &bob});

    sim.server().shutDown();
    sim.run(2min);
    CHECK(ada.client->takeFrame().awaitingRestart);
    CHECK(ada.status() == ConnectionStatus::Reconnecting);
    SECTION("It comes back") {
        sim.restartServer(true);
        sim.run(10s);
        CHECK(bob.status() == ConnectionStatus::Lobby);
        CHECK(namesIn(bob).size() == 2);
        CHECK(bob.client->room().room == code);
        CHECK(bob.client->room().isPrivate);
        CHECK(bob.client->room().options.floors == 7);
        CHECK(sim.log.find(code) == std::string::npos);
    }
    SECTION("It does not") {
        sim.run(3min + 5s);
        CHECK(ada.client->link().problem().find("did not come back") != std::string::npos);
    }
}

} // namespace mazerace::test
