#include "common/io/files/FileSystemExtras.hpp"
#include "common/io/files/Files.hpp"
#include "server/storage/SelfCheckingDatabase.hpp"
#include "server/storage/UnsavedResults.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/ScratchFolder.hpp"
#include "tests/unit/server/storage/Reports.hpp"

namespace mazerace::storage {
namespace {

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

TEST_CASE("An older file that is copied onto a database in use is noticed") {
    const test::ScratchFolder folder;
    const std::filesystem::path file = folder / databaseFileName;
    REQUIRE(Database::open(folder.path()));
    const std::string older = io::readFile(file, 1 << 20).value();
    const std::vector<EndedMatch> many(200, {test::reportOf({"Ada", "Ben"})});
    REQUIRE(Database::open(folder.path()).value().results().saveAll(many));

    SelfCheckingDatabase watched(Database::open(folder.path()).value());
    REQUIRE(watched.write([](Database& database) { return test::save(database, test::reportOf({"Cy"}), 0); }));
    const auto later = std::filesystem::last_write_time(file) + 1h;
    std::filesystem::last_write_time(file, later);
    CHECK_FALSE(watched.repair().value());

    REQUIRE(io::overwriteInPlace(file, older));
    CHECK_FALSE(watched.repair());
}

} // namespace mazerace::storage
