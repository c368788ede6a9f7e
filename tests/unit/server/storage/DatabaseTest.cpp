#include "server/storage/Database.hpp"

#include "common/io/files/Files.hpp"
#include "server/storage/Schema.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/ScratchFolder.hpp"
#include "tests/unit/server/storage/Reports.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>

namespace mazerace::storage {
namespace {

namespace fs = std::filesystem;

std::string bytesOf(const fs::path& file) {
    return io::readFile(file, 1 << 20).value();
}

std::vector<std::string_view> withLaterStep(std::string_view step) {
    std::vector<std::string_view> steps(migrations().begin(), migrations().end());
    steps.push_back(step);
    return steps;
}

Database openKept(const test::ScratchFolder& folder, const std::string& sample) {
    SQLite::Database((folder / databaseFileName).string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
        .exec(bytesOf(fs::path(MAZERACE_SAMPLES) / sample));
    return Database::open(folder.path()).value();
}

void checkRefusedUntouched(const test::ScratchFolder& folder, const std::string& cause) {
    const std::string before = bytesOf(folder / databaseFileName);
    const Result<Database> refused = Database::open(folder.path());
    REQUIRE_FALSE(refused);
    INFO(refused.error().message);
    CHECK(test::contains(refused.error().message, cause));
    CHECK(test::contains(refused.error().message, (folder / databaseFileName).string()));
    CHECK((bytesOf(folder / databaseFileName) == before));
}

} // namespace

TEST_CASE("A database that cannot be used is refused untouched") {
    const test::ScratchFolder folder;
    SECTION("from a newer release") {
        REQUIRE(Database::open(folder.path(), withLaterStep("CREATE TABLE later (x)")));
        checkRefusedUntouched(folder, "newer");
    }
    SECTION("from a newer release that was killed, with its upgrade still in the log") {
        const test::ScratchFolder live;
        const Result<Database> running = Database::open(live.path(), withLaterStep("CREATE TABLE later (x)"));
        for (const fs::path& file : fs::directory_iterator(live.path())) {
            fs::copy_file(file, folder / file.filename());
        }
        checkRefusedUntouched(folder, "newer");
    }
    SECTION("of another program") {
        SQLite::Database((folder / databaseFileName).string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
            .exec("CREATE TABLE recipes (x)");
        checkRefusedUntouched(folder, "not a Mazerace database");
    }
    SECTION("no database at all") {
        REQUIRE(io::writeFile(folder / databaseFileName, std::string(5000, 'x')));
        checkRefusedUntouched(folder, "not a database");
    }
}

TEST_CASE("An upgrade keeps the rows and a copy to go back to, and one that fails changes nothing") {
    const test::ScratchFolder folder;
    REQUIRE(Database::open(folder.path()).and_then([](Database database) {
        return test::save(database, test::reportOf({"Ada", "Ben"}), 0);
    }));

    CHECK_FALSE(Database::open(folder.path(), withLaterStep("DELETE FROM results; this is not SQL")));
    CHECK(Database::open(folder.path()).value().results().matches({}, 1).value().at(0).players.size() == 2);

    const Result<Database> upgraded =
        Database::open(folder.path(), withLaterStep("ALTER TABLE matches ADD later TEXT"));
    CHECK(upgraded.value().results().matches({}, 1).value().at(0).players.size() == 2);

    const test::ScratchFolder restored;
    fs::copy(folder / ("mazerace.db.version-" + std::to_string(migrations().size())), restored / databaseFileName);
    CHECK(Database::open(restored.path()).value().results().matches({}, 1).value().size() == 1);
}

TEST_CASE("A backup holds what is still in the log, and never overwrites") {
    const test::ScratchFolder folder;
    const test::ScratchFolder elsewhere;
    Database database = Database::open(folder.path()).value();
    REQUIRE(test::save(database, test::reportOf({"Ada", "Ben"}), 0));
    const Database reader = Database::openToRead(folder.path()).value();
    REQUIRE(reader.backUp(elsewhere / databaseFileName));

    REQUIRE(test::save(database, test::reportOf({"Ada", "Ben"}), 0));
    CHECK_FALSE(reader.backUp(elsewhere / databaseFileName));
    CHECK(std::distance(fs::directory_iterator(elsewhere.path()), {}) == 1);
    CHECK(Database::open(elsewhere.path()).value().results().matches({}, 10).value().size() == 1);
}

TEST_CASE("The kept database of version 1 opens whole") {
    const test::ScratchFolder folder;
    Database database = openKept(folder, "database-1.sql");

    const StoredMatch match = database.results().matches({}, 10).value().at(0);
    CHECK(match.seed == "a seed");
    CHECK(match.players.at(0).name == "Zoë");
    CHECK(match.players.at(2).bot);
    const protocol::Records records = database.records().ofMode("race", 10, test::identityOf("Ben")).value();
    CHECK(records.ratings.at(0).name == "Zoë");
    CHECK(records.recent.at(0).place == 2);
    CHECK(database.bans().all().value().size() == 2);
    CHECK(test::save(database, test::reportOf({"Zoë", "Ben"}), 0).value().receipts.at(test::identityOf("Zoë")).rating >
          records.ratings[0].rating);
}

TEST_CASE("A database of version 1 takes high scores once it is upgraded") {
    const test::ScratchFolder folder;
    Database database = openKept(folder, "database-1.sql");
    CHECK(fs::exists(folder / "mazerace.db.version-1"));
    REQUIRE(test::save(database, test::flightOf("Zoë", 700), 0));
    CHECK(database.records().ofMode("spelunk", 10).value().highScores.at(0).scores.at(0).value == 700);
}

TEST_CASE("The kept database of version 2 opens whole") {
    const test::ScratchFolder folder;
    Database database = openKept(folder, "database-2.sql");
    CHECK(database.results().matches({}, 10).value().size() == 2);

    // Its game is listed only while the rules that it was played under are current.
    SQLite::Database((folder / databaseFileName).string(), SQLite::OPEN_READWRITE)
        .exec("UPDATE scores SET rules_version = " + std::to_string(findMode("spelunk")->traits().rulesVersion));
    REQUIRE(test::save(database, test::flightOf("Ben", 700), 5));
    const std::vector<protocol::Records::Score> expected{{"Zoë", false, false, 4200, 1'800'000'600},
                                                         {"Ben", false, false, 700, 5}};
    CHECK(database.records().ofMode("spelunk", 10).value().highScores.at(0).scores == expected);
}

TEST_CASE("The kept database of version 3 opens whole") {
    const test::ScratchFolder folder;
    const Database database = openKept(folder, "database-3.sql");
    CHECK(database.results().matches({}, 10).value().size() == 2);
    const std::vector<StoredMatch> hidden = database.results().matches({}, 10, replay::roomKeyOf("k7m2p9qx")).value();
    REQUIRE(hidden.size() == 1);
    CHECK(hidden[0].players.at(1).left);
    const protocol::Records records = database.records().ofMode("race", 10).value();
    CHECK(records.ratings.at(0).name == "Zoë");
    CHECK(records.ratings.at(2).name == "Private racer");
}

TEST_CASE("An upgrade keeps every row of version 2, and gives each player an id") {
    const test::ScratchFolder folder;
    const Database database = openKept(folder, "database-2.sql");
    SQLite::Database raw((folder / databaseFileName).string());
    raw.exec("ATTACH '" + (folder / "mazerace.db.version-2").string() + "' AS old");
    for (const std::string table : {"matches", "players", "results", "ratings", "bests", "bans", "scores"}) {
        CAPTURE(table);
        const std::string columns =
            raw.execAndGet("SELECT group_concat(name) FROM pragma_table_info('" + table + "', 'old')").getString();
        const auto rowsOf = [&](const char* schema) {
            return fmt::format("SELECT {} FROM {}.{}", columns, schema, table);
        };
        CHECK_FALSE(SQLite::Statement(raw, rowsOf("old") + " EXCEPT " + rowsOf("main")).executeStep());
    }
    const std::vector<StoredMatch::Player> players = database.results().matches(2, 1).value().at(0).players;
    CHECK(players.at(0).playerId.size() == 2 * playerIdBytes);
    CHECK(players.at(0).playerId != players.at(1).playerId);
    CHECK(players.at(2).playerId.empty());
}

TEST_CASE("The kept databases of versions 4 and 5 open whole") {
    const test::ScratchFolder folder;
    const Database database = openKept(folder, GENERATE("database-4.sql", "database-5.sql"));
    const std::string ben = test::identityOf("Ben");
    CHECK(database.results().find({.playerId = "b0b1b2b3b4b5b6b7b8b9"}, 10).value().size() == 2);
    const Season season = database.seasons().all().value().at(0);
    CHECK(season.name == "Winter");
    CHECK(database.records().leaderboard("race", 10, season.id).value().records.ratings.at(0).name == "Zoë");
    CHECK(database.records().leaderboard("spelunk", 10, season.id).value().records.highScores.at(0).scores.size() == 1);
    CHECK(database.sanctions().value().mutes.at(0).until == 1'800'003'600);
    CHECK(database.moderation().acts(ben, false, 10).value().size() == 1);
    CHECK(database.moderation().trace(ben).value().chat.at(0).text == "good game");
    CHECK(database.moderation().trace(ben).value().visits.at(0).address == ipV4(192, 0, 2, 7));
    const community::Cup cup = database.cups().newestOwn().value().value();
    CHECK(community::tableOf(cup).rows.at(0).name == "Zoë");
    CHECK(cup.rounds.at(0).heats.at(0).match == 3);
}

} // namespace mazerace::storage
