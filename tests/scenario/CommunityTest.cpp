// Bans, mutes, votes and the allow-list as players meet them; the host's own rooms; and settings that change live.
#include "tests/support/Catch.hpp"
#include "tests/support/RoomTalk.hpp"
#include "tests/support/Seeds.hpp"

namespace mazerace::test {
namespace {

constexpr std::int64_t newYearsNoon = 1'798'804'800;

std::string refusalOf(const Player& player) {
    const std::string& problem = player.client->link().problem();
    return problem.empty() ? "" : problem.substr(problem.find(": ") + 2);
}

std::string tryAgain(NetworkSimulation& sim, Player& player) {
    player.notices.clear();
    player.restart(sim.now());
    sim.run(500ms);
    return refusalOf(player);
}

server::OwnRoom ownRoom(const std::string& name, const std::vector<MatchOptions>& rotation, int minPlayers = 1) {
    return {name, {.match = rotation.front(), .fixed = true, .rotation = rotation, .minPlayers = minPlayers}};
}

const MatchOptions briefRace{.floors = 1, .mazeCells = 5};
const MatchOptions briefHaunt{.mode = "haunt", .floors = 1, .timeLimitSeconds = 2};

} // namespace

TEST_CASE("A banned or muted player is told why and until when, and is free after that") {
    NetworkSimulation sim(seed(), {});
    sim.setDate(newYearsNoon);
    Player& ada = arrive(sim, {.name = "Ada"});
    Player& mal = arrive(sim, {.name = "Mal"});
    sim.server().enforce({.bans = {{identityOf(mal), "Mal", "spam", newYearsNoon, newYearsNoon + 50}},
                          .mutes = {{identityOf(mal), "Mal", "", newYearsNoon, newYearsNoon + 120}}});
    sim.run(300ms);
    CHECK(refusalOf(mal) == "you are banned from this server until 2027-01-01 12:01 UTC: spam");
    CHECK(tryAgain(sim, mal).starts_with("you are banned"));
    sim.run(50s);
    CHECK(tryAgain(sim, mal).empty());

    CHECK(ask(sim, mal, protocol::Say{"buy gold"}) == "you are muted until 2027-01-01 12:02 UTC");
    CHECK(ada.last<protocol::ChatLine>() == nullptr);
    sim.run(70s);
    CHECK(ask(sim, mal, protocol::Say{"sorry"}).empty());
    CHECK(ada.last<protocol::ChatLine>()->text == "sorry");
    CHECK(sim.notes.empty()); // A game without an admin keeps neither chat nor addresses.
}

TEST_CASE("The longest reason for a ban arrives whole") {
    NetworkSimulation sim(seed(), {});
    const Player& mal = arrive(sim, {.name = "Mal"});
    const std::string reason(protocol::maxReasonCharacters, 'x');
    sim.server().enforce({.bans = {{mal.address.ip, "Mal", reason, 0, newYearsNoon}}});
    sim.run(300ms);
    CHECK(refusalOf(mal).ends_with(reason));
}

TEST_CASE("An allow-list lets in its players and the moderators, and tells anyone else their identity") {
    NetworkSimulation sim(seed(), {.motd = "Be kind"});
    Player& ada = arrive(sim, {.name = "Ada"});
    Player& mod = arrive(sim, {.name = "Mod"});
    Player& stranger = arrive(sim, {.name = "Sam"});
    CHECK(*ada.last<protocol::ChatLine>() == protocol::ChatLine{.text = "Be kind", .motd = true});

    server::ServerConfig config = sim.config();
    config.allowed = {identityOf(ada)};
    config.moderators = {identityOf(mod)};
    sim.server().reconfigure(config);
    sim.run(2s);
    CHECK(namesIn(ada).size() == 3);
    CHECK(mod.last<protocol::ServerSettings>()->moderator);
    CHECK_FALSE(ada.last<protocol::ServerSettings>()->moderator);

    CHECK(tryAgain(sim, ada).empty());
    CHECK(tryAgain(sim, mod).empty());
    CHECK(tryAgain(sim, stranger).ends_with(identityOf(stranger)));
    CHECK(stranger.client->link().refusal() == protocol::Refusal::Reason::NotAllowed);
}

TEST_CASE("A vote needs most of the others and of their networks, and keeps a player out for half an hour") {
    NetworkSimulation sim(seed(), {});
    const auto from = [&](const std::string& name, std::uint8_t network) -> Player& {
        Player& player = sim.joinWith({.name = name, .room = "hall"});
        player.address.ip = ipV4(203, 0, 113, network);
        sim.run(300ms);
        return player;
    };
    Player& ada = from("Ada", 1);
    Player& ben = from("Ben", 2);
    Player& cat = from("Cat", 3);
    Player& mal = from("Mal", 9);
    Player& puppet = from("Puppet", 9);
    Player& dummy = from("Dummy", 9);
    for (Player* player : {&mal, &mal, &puppet, &dummy}) {
        CHECK(ask(sim, *player, protocol::VoteToRemove{"Ada"}).empty());
    }
    CHECK(ben.last<protocol::ChatLine>()->text == R"("Dummy" voted to remove "Ada": 1 more needed)");
    CHECK(ask(sim, ada, protocol::VoteToRemove{"Ada"}).starts_with("nobody can vote against"));
    CHECK(ask(sim, ada, protocol::VoteToRemove{"Zed"}).starts_with("there is nobody"));

    CHECK(ask(sim, ada, protocol::VoteToRemove{"Mal"}).empty());
    sim.run(server::RemovalVotes::voteLife);
    for (Player* player : {&ben, &cat}) {
        CHECK(ask(sim, *player, protocol::VoteToRemove{"Mal"}).empty());
    }
    sim.run(1s);
    CHECK(namesIn(ada).size() == 6);
    CHECK(ask(sim, ada, protocol::VoteToRemove{"Mal"}).empty());
    sim.run(1s);
    CHECK(refusalOf(mal) == "the room voted to keep you out for 30 minutes");
    CHECK(std::get<community::Act>(sim.notes.at(0)).target == identityOf(mal));
    CHECK(std::get<community::Act>(sim.notes.at(0)).byIdentity.find(identityOf(cat)) != std::string::npos);
    CHECK_FALSE(tryAgain(sim, mal).empty());

    for (Player* player : {&ben, &cat, &puppet, &dummy}) {
        player->crash();
    }
    sim.run(30min);
    CHECK(tryAgain(sim, mal).empty());
}

TEST_CASE("One person with two identities cannot vote out a stranger who is alone with them") {
    NetworkSimulation sim(seed(), {});
    Player& victim = sim.joinWith({.name = "Ada", .room = "hall"});
    victim.address.ip = ipV4(203, 0, 113, 1);
    for (Player* voter :
         {&arrive(sim, {.name = "Mal", .room = "hall"}), &arrive(sim, {.name = "Puppet", .room = "hall"})}) {
        CHECK(ask(sim, *voter, protocol::VoteToRemove{"Ada"}).empty());
    }
    sim.run(2s);
    CHECK(refusalOf(victim).empty());
}

TEST_CASE("A new caster token ends the live view, and a ban in the config drops nobody who is there") {
    NetworkSimulation sim(seed(), {.casterToken = "old"});
    Player& racer = sim.join("Ada");
    racer.inputSource = standStill;
    const Player& caster = arrive(sim, {.name = "Cas", .spectate = true, .casterToken = "old"});
    REQUIRE(sim.runUntil([&] { return caster.client->timeline() != nullptr; }));
    sim.server().reconfigure({.casterToken = "new", .bannedFingerprints = {identityOf(racer)}});
    CHECK(sim.server().enforce({}) == 0);
    sim.run(2s);
    CHECK(caster.client->timeline() == nullptr);
    CHECK(caster.client->room().delayed);
    CHECK(tryAgain(sim, racer) == "you are banned from this server for good");
}

TEST_CASE("Commands are passed on with who sent them, and coming back buys no more reports") {
    NetworkSimulation sim(seed(), {.hasAdmin = true});
    Player& ada = arrive(sim, {.name = "Ada"});
    const Player& twin = arrive(sim, {.name = "Ada"});
    CHECK(ask(sim, ada, protocol::Command{"report", "Ada 2"}).empty());
    const server::PlayerCommand passed = sim.server().takeCommands().at(0);
    CHECK(std::tuple(passed.identity, passed.moderator, passed.targetIdentity) ==
          std::tuple(identityOf(ada), false, identityOf(twin)));

    for (int visit = 0; visit < 40; ++visit) {
        tryAgain(sim, ada);
        for (int report = 0; report < 5; ++report) {
            ada.client->request(protocol::Command{"report", "Ada 2"});
        }
        sim.run(100ms);
    }
    const std::size_t reports = sim.server().takeCommands().size();
    CHECK((reports >= 63 && reports <= 66));
}

TEST_CASE("A vote silences a racer in a rated match at once, but cannot take the match from them") {
    NetworkSimulation sim(seed(), {.room = {.match = {.floors = 1}, .minPlayers = 3}});
    Player& ada = sim.join("Ada");
    Player& ben = sim.join("Ben");
    Player& best = sim.join("Best");
    ada.inputSource = ben.inputSource = standStill;
    REQUIRE(sim.runUntil([&] { return best.racing(); }));
    CHECK(ask(sim, ada, protocol::VoteToRemove{"Best"}).empty());
    CHECK(ask(sim, ben, protocol::VoteToRemove{"Best"}).empty());
    CHECK(ask(sim, best, protocol::Say{"hey"}) == "the room has voted to remove you");
    REQUIRE(sim.runUntil([&] { return !refusalOf(best).empty(); }, 5min));
    CHECK(sim.reports.at(0).entrants.at(0).who.name == "Best");
    CHECK_FALSE(sim.reports.at(0).entrants.at(0).leftAt);
}

TEST_CASE("The host's room is always listed, has no leader, and takes its modes in turn") {
    NetworkSimulation sim(seed(), {.maxRooms = 1, .ownRooms = {ownRoom("Heat A", {briefRace, briefHaunt})}});
    sim.run(3s);
    CHECK(sim.server().resting());
    const Player& nameless = arrive(sim, {.name = "Ned"});
    CHECK(nameless.client->room().room == "room-1");
    Player& ada = arrive(sim, {.name = "Ada", .browse = true});
    CHECK(ada.last<protocol::RoomList>()->rooms.at(0) ==
          protocol::RoomList::Room{.name = "Heat A", .mode = "race", .seats = 8, .fixed = true});

    CHECK(ask(sim, ada, protocol::JoinRoom{"heat a"}).empty());
    CHECK_FALSE(ada.client->room().members.at(0).leader);
    protocol::RoomOptions options = ada.client->room().options;
    options.mode = "spelunk";
    for (const protocol::Request& request :
         std::vector<protocol::Request>{options, protocol::LockRoom{true}, protocol::EndMatch{}}) {
        CHECK(ask(sim, ada, request) == "this room is the host's, so no player can do that");
    }
    for (const char* mode : {"race", "haunt", "race"}) {
        const std::size_t played = sim.reports.size();
        ada.client->setReady(true);
        REQUIRE(sim.runUntil([&] { return sim.reports.size() > played; }, 3min));
        CHECK(sim.reports.back().options.mode == mode);
        sim.server().reconfigure(sim.config()); // Which does not start the rotation again.
        sim.run(1s);
    }
    CHECK(ask(sim, ada, protocol::LeaveRoom{}).empty());
    CHECK(ada.last<protocol::RoomList>()->rooms.at(0).mode == "haunt");
}

TEST_CASE("The host can start a match despite a no-show") {
    NetworkSimulation sim(seed(), {.ownRooms = {ownRoom("Heat A", {briefRace}, 3)}});
    CHECK(sim.server().startMatch("Heat A").error().message == "no racer is in that room");
    CHECK(sim.server().startMatch("Heat B").error().message == R"(there is no room called "Heat B")");
    const Player& ada = arrive(sim, {.name = "Ada", .room = "Heat A", .ready = true});
    const Player& ben = arrive(sim, {.name = "Ben", .room = "Heat A"});
    sim.run(40s);
    CHECK_FALSE(ada.client->room().matchRunning);
    CHECK(sim.server().startMatch("") == "Heat A");
    CHECK(sim.runUntil([&] { return ada.racing() && ben.racing(); }, 5s));
    CHECK_FALSE(sim.server().startMatch("Heat A"));
}

TEST_CASE("New settings drop nobody, wait for a match's end, and leave a leader's choices alone") {
    NetworkSimulation sim(seed(), {.room = {.match = briefRace}, .ownRooms = {ownRoom("Old", {briefRace})}});
    Player& racer = arrive(sim, {.name = "Ada", .room = "racing", .ready = true});
    Player& chooser = arrive(sim, {.name = "Ben", .room = "chosen"});
    const Player& squatter = arrive(sim, {.name = "Cat", .room = "new"});
    const Player& guest = arrive(sim, {.name = "Dan", .room = "Old"});
    protocol::RoomOptions options = chooser.client->room().options;
    options.floors = 7;
    CHECK(ask(sim, chooser, options).empty());
    REQUIRE(sim.runUntil([&] { return racer.racing(); }));

    sim.server().reconfigure({.name = "Renamed",
                              .password = "sesame",
                              .maxRooms = 1,
                              .room = {.match = briefHaunt, .seats = 2},
                              .ownRooms = {ownRoom("New", {{.floors = 9}})}});
    sim.run(1s);
    CHECK(racer.client->room().options.mode == "race");
    CHECK(chooser.client->room().options == options);
    CHECK(chooser.client->room().seats == 2);
    CHECK((squatter.client->room().fixed && squatter.client->room().options.floors == 9));
    CHECK((!guest.client->room().fixed && guest.client->room().options.mode == "haunt"));
    CHECK(guest.last<protocol::ServerSettings>()->serverName == "Renamed");
    REQUIRE(sim.runUntil([&] { return racer.client->room().options.mode == "haunt"; }));
    CHECK(sim.reports.at(0).ending == replay::Ending::Finished);
    CHECK(sim.server().status().counts.refusals == 0);
    CHECK(refusalOf(arrive(sim, {.name = "Eve", .room = "Old"})) == "this server needs a password");
    CHECK(refusalOf(arrive(sim, {.name = "Fay", .password = guest.last<protocol::InviteInfo>()->secret, .room = "Old"}))
              .empty());
}

} // namespace mazerace::test
