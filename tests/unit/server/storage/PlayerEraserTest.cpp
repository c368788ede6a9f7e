#include "server/postgres/Migration.hpp"
#include "server/storage/ReplayStore.hpp"
#include "tests/support/Catch.hpp"
#include "tests/unit/server/storage/Reports.hpp"

namespace mazerace::storage {
namespace {

/// In any byte of SQLite's files, or in any row of PostgreSQL's tables.
bool isKept(const Database& database, const std::string& text) {
    const auto inTable = [&](const std::string& table) {
        return database.connection()
            .find("SELECT 1 FROM " + table + " AS own WHERE strpos(own::text, ?) > 0", text)
            .has_value();
    };
    return database.isShared() ? std::ranges::any_of(postgres::tableNames(), inTable)
                               : test::isOnDisk(database.folder(), text);
}

} // namespace

TEST_CASE("A forgotten player leaves no byte in the database, and the others keep all of theirs") {
    const test::ScratchDatabase scratch;
    Database database = scratch.open();
    const std::string identity = test::identityOf("Zebedee");
    const std::string ben = test::identityOf("Ben");
    const IpAddress address = ipV4(192, 0, 2, 77);
    replay::MatchReport renamed = test::reportOf({"Zebedee", "Ben"});
    renamed.entrants[0].who.name = "Quillon";
    renamed.room = "quillon's den";
    replay::MatchReport daily = test::reportOf({"Zebedee", "Past Zebedee"});
    daily.entrants[1].identity.clear();
    for (const bool archived : {true, false}) {
        for (const auto& report : {renamed, daily, test::flightOf("Zebedee", 700), test::flightOf("Ben", 500)}) {
            REQUIRE(test::save(database, report, 0));
        }
        REQUIRE((!archived || database.seasons().archive("Spring", 0)));
    }
    REQUIRE(
        database.cups().save({.id = 1, .note = "Zebedee cheated", .entrants = {{identity, "Zebedee"}, {ben, "Ben"}}}));
    using community::Act;
    const std::vector<community::Note> notes{
        community::Visit{1, identity, "Wanderoo", address},
        community::Remark{1, identity, "Wanderoo", "friday", "my own words"},
        community::Remark{1, ben, "Ben", "friday", "bye, ZEBEDEE and the wanderoos"},
        Act{1, "mute", ben, "Ben", identity, "Zebedee", "for my own words"},
        Act{1, "ban-address", "", "", "", "Zebedee"},
        Act{1, "report", identity, "Zebedee", ben, "Ben", "my own words"},
        Act{1, "report", ben, "Ben", "", "Quillon", "is " + identity + " at 192.0.2.77"},
        Act{1, "vote", ben + " " + identity, "Quillon's den", test::identityOf("Cy"), "Cy"}};
    REQUIRE(database.moderation().add(test::numbered(notes), 1));
    const StoredMatch before = database.results().matches(2, 1).value().at(0);
    const Database reader = scratch.open();
    CHECK(database.eraser().candidates("QUILLON").value().at(0).key == identity);

    CHECK(isKept(database, "Wanderoo"));
    CHECK(database.eraser().erase(identity, 2).value().matches == 6);
    CHECK(database.eraser().scrub().value() == !database.isShared());
    CHECK_FALSE(database.eraser().scrub().value());
    for (const std::string& trace :
         std::vector<std::string>{"Zebedee", "ZEBEDEE", "uillon", "Wanderoo", "my own words", identity,
                                  before.players[0].playerId, toHex(address), "192.0.2.77"}) {
        CAPTURE(trace);
        CHECK_FALSE(isKept(database, trace));
    }

    const StoredMatch after = reader.results().matches(2, 1).value().at(0);
    CHECK(after.players.at(0).name == forgottenName);
    CHECK(after.players.at(0).playerId.empty());
    const auto facts = [](const StoredMatch::Player& one) {
        return std::tuple(one.name, one.playerId, one.place, one.rating);
    };
    CHECK(facts(after.players.at(1)) == facts(before.players.at(1)));
    for (const std::optional<std::int64_t> season : {std::optional<std::int64_t>(1), {}}) {
        CHECK(reader.records().leaderboard("race", 10, season).value().records.ratings.at(0).name == "Ben");
        CHECK(reader.records().leaderboard("spelunk", 10, season).value().records.bests.at(0).holder == "Ben");
    }
    CHECK(reader.cups().list({}, 1).value().at(0).entrants.at(1).identity == ben);
    CHECK(reader.moderation().trace(ben).value().chat.at(0).text == "bye, … and the wanderoos");
    const std::vector<Act> acts = reader.moderation().acts("", false, 10).value();
    CHECK(acts.size() == 4);
    CHECK(acts.at(0).kind + acts[0].target + acts[0].name + acts[0].reason == "forget");
}

TEST_CASE("Bans and mutes on a forgotten player stay, without the name") {
    const test::ScratchDatabase scratch;
    Database database = scratch.open();
    const std::string identity = test::identityOf("Zebedee");
    REQUIRE(database.bans().add({identity, "Zebedee", "Zebedee spams"}));
    REQUIRE(database.bans().add({ipV4(192, 0, 2, 77), "Zebedee"}));
    REQUIRE(database.mutes().add({identity, "Zebedee"}));
    CHECK(database.eraser().erase(identity, 2).value().bannedNetworks == std::vector<std::string>{"192.0.2.77"});
    REQUIRE(database.eraser().scrub());
    CHECK_FALSE(isKept(database, "Zebedee"));
    CHECK(database.sanctions().value().bans.size() == 2);
    CHECK(database.sanctions().value().mutes.size() == 1);
}

TEST_CASE("Replays are rewritten before the database, so that a forget that fails can be repeated") {
    const test::ScratchDatabase scratch;
    Database database = scratch.open();
    const std::string whole = io::readFile(std::filesystem::path(MAZERACE_SAMPLES) / "replay-1.mzr", 1 << 20).value();
    const replay::Replay original = replay::Replay::read(asBytes(whole)).value();
    std::vector<std::string> files;
    for (const std::string& content : {whole, whole.substr(0, whole.size() - 20), std::string("Zebedee")}) {
        replay::MatchReport report = test::reportOf({"Zebedee", "Ben"});
        report.replayName = "2020010" + std::to_string(files.size()) + "-120000-race-0123abcd.mzr";
        REQUIRE(database.replays().write(files.emplace_back(report.replayName), asBytes(content)));
        REQUIRE(test::save(database, report, 0));
    }
    database.connection().run("CREATE TABLE fault (identity TEXT REFERENCES players)");
    database.connection().run("INSERT INTO fault SELECT identity FROM players");
    CHECK_FALSE(database.eraser().erase(test::identityOf("Zebedee"), 0));
    CHECK(database.results().matches({}, 1).value().at(0).players.at(0).name == "Zebedee");
    database.connection().run("DROP TABLE fault");
    CHECK(database.eraser().erase(test::identityOf("Zebedee"), 0).value().replaysRewritten == 2);

    const auto stored = [&](std::size_t index) {
        return replay::Replay::read(asBytes(database.replays().read(files.at(index)).value().value())).value();
    };
    protocol::Roster expected = original.roster();
    expected.racers.at(0).name = forgottenName;
    CHECK(stored(0).roster() == expected);
    CHECK(stored(0).lastTick() == original.lastTick());
    CHECK_FALSE(test::contains(std::string(asText(stored(0).entries())), original.roster().racers[0].name));
    CHECK(stored(1).roster() == expected);
    CHECK_FALSE(database.replays().has(files[2]).value());
}

} // namespace mazerace::storage
