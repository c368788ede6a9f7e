#include "server/storage/SelfCheckingDatabase.hpp"
#include "server/storage/UnsavedResults.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/ScratchFolder.hpp"
#include "tests/unit/server/storage/Reports.hpp"

namespace mazerace::storage {
namespace {

Result<SavedMatch> saveWatched(SelfCheckingDatabase& watched, const std::string& name) {
    return watched.write([&](Database& database) { return test::save(database, test::reportOf({name}), 0); });
}

auto everyFieldOf(const replay::ReportedPlayer& of) {
    return std::tie(of.who, of.standing, of.standing.wonGame, of.identity, of.bot, of.cameLate, of.fixedRating,
                    of.feats, of.ownName, of.leftAt);
}

auto everyFieldOf(const EndedMatch& match) {
    const replay::MatchReport& of = match.report;
    return std::tie(match.endedAt, match.token, of.match, of.room, of.options, of.rulesVersion, of.floorsPlayed,
                    of.ticks, of.ending, of.unratedBecause, of.replayName, of.roomKey);
}

} // namespace

TEST_CASE("A result that is set aside comes back with every field") {
    const test::ScratchFolder folder;
    EndedMatch match{test::reportOf({"Zoë", "Ben"}), 1'800'000'000, "a token"};
    match.report.options = {"haunt", "a seed", 3, "arcade", 9, 0, {{"block_size", 4}}, 60, MapChoice{"hall"}, false};
    match.report.ending = replay::Ending::Stopped;
    match.report.unratedBecause = "it was stopped";
    match.report.replayName = "a.mzr";
    match.report.roomKey = "a key";
    match.report.entrants[0] = {{"Zoë 2", 3, true},
                                {4, 2, -5, 6, 7, 8, 0, "banked", true},
                                "an identity",
                                true,
                                true,
                                0,
                                {{"fastest floor 1", Feat::Unit::Ticks, 99}},
                                "Zoë",
                                0};

    const EndedMatch read = readUnsaved(setAsideUnsaved(folder.path(), std::array{match}).value()).value().at(0);
    CHECK((everyFieldOf(read) == everyFieldOf(match)));
    REQUIRE(read.report.entrants.size() == 2);
    CHECK((everyFieldOf(read.report.entrants[0]) == everyFieldOf(match.report.entrants[0])));
    CHECK((everyFieldOf(read.report.entrants[1]) == everyFieldOf(match.report.entrants[1])));
}

TEST_CASE("Of several connections to a removed database, one puts it back and the others follow") {
    const test::ScratchFolder folder;
    SelfCheckingDatabase first(Database::open(folder.path()).value());
    SelfCheckingDatabase second(Database::open(folder.path()).value());
    Database reader = Database::openToRead(folder.path()).value();
    REQUIRE(saveWatched(first, "Ada"));
    REQUIRE_FALSE(second.repair().value());

    std::filesystem::remove(folder / databaseFileName);
    CHECK_FALSE(saveWatched(second, "Nobody"));
    reader.reopenIfMoved();
    CHECK(reader.results().matches({}, 10).value().size() == 1);

    for (SelfCheckingDatabase* each : {&first, &second, &first}) {
        REQUIRE(each->repair());
        REQUIRE(saveWatched(*each, "Ben"));
    }
    reader.reopenIfMoved();
    CHECK(reader.results().matches({}, 10).value().size() == 4);
    CHECK_FALSE(std::filesystem::exists(folder / "mazerace.db.displaced"));
}

TEST_CASE("A write during which the database is removed does not count") {
    const test::ScratchFolder folder;
    SelfCheckingDatabase watched(Database::open(folder.path()).value());
    CHECK_FALSE(watched.write([&](Database& database) {
        std::filesystem::remove(folder / databaseFileName);
        return test::save(database, test::reportOf({"Ada"}), 0);
    }));
}

TEST_CASE("An older file that is copied onto a database in use is noticed") {
    const test::ScratchFolder folder;
    const std::filesystem::path file = folder / databaseFileName;
    REQUIRE(Database::open(folder.path()));
    std::filesystem::copy(file, folder / "older");
    const std::vector<EndedMatch> many(200, {test::reportOf({"Ada", "Ben"})});
    REQUIRE(Database::open(folder.path()).value().results().saveAll(many));

    SelfCheckingDatabase watched(Database::open(folder.path()).value());
    REQUIRE(saveWatched(watched, "Cy"));
    const auto later = std::filesystem::last_write_time(file) + 1s;
    std::filesystem::last_write_time(file, later);
    CHECK_FALSE(watched.repair().value());

    std::filesystem::copy(folder / "older", file, std::filesystem::copy_options::overwrite_existing);
    CHECK_FALSE(watched.repair());
}

} // namespace mazerace::storage
