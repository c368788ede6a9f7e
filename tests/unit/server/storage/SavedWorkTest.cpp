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

TEST_CASE("The kept notes and cup of version 1 have every field, also once they are set aside again") {
    const test::ScratchFolder folder;
    UnsavedNotes read = readUnsavedNotes(std::filesystem::path(MAZERACE_SAMPLES) / "unsaved-1.notes").value();
    if (GENERATE(false, true)) {
        read = readUnsavedNotes(setAsideUnsaved(folder.path(), read).value()).value();
    }
    const std::string zoe(32, 'a');
    const std::string ben(32, 'b');
    const auto are = [](const auto&... fields) {
        return [=](const auto&... wanted) { return ((fields == wanted) && ...); };
    };
    CHECK(are(read.notes.at(2).series, read.notes.at(2).number)("0123456789abcdef0123456789abcdef", 3));
    const auto& visit = std::get<community::Visit>(read.notes.at(0).note);
    CHECK(are(visit.at, visit.identity, visit.name, visit.address)(1'800'000'001, zoe, "Zoë", ipV4(192, 0, 2, 7)));
    const auto& chat = std::get<community::Remark>(read.notes.at(1).note);
    CHECK(
        are(chat.at, chat.identity, chat.name, chat.room, chat.text)(1'800'000'002, zoe, "Zoë", "friday", "good game"));
    const auto& act = std::get<community::Act>(read.notes.at(2).note);
    CHECK(are(act.at, act.kind, act.byIdentity, act.byName)(1'800'000'003, "mute", ben, "Ben"));
    CHECK(are(act.target, act.name, act.reason, act.until)(zoe, "Zoë", "spam", 1'800'003'600));

    const community::Cup& cup = read.cups.at(7);
    const community::CupRules& rules = cup.rules;
    CHECK(are(rules.name, rules.heatSize, rules.advance, rules.checkInSeconds)("Friday", 6, 3, 45));
    CHECK(are(rules.match.mode, rules.match.floors)("race", 2));
    CHECK(are(cup.stage, cup.startsAt, cup.changedAt, cup.note)(community::CupStage::Ended, 1'800'000'100,
                                                                1'800'000'200, "a note"));
    const community::Entrant& winner = cup.entrant(2);
    CHECK(are(winner.identity, winner.name, winner.bot, winner.rating)(ben, "Ben", true, std::nullopt));
    CHECK(cup.entrant(1).rating == 1032);
    const community::Heat& heat = cup.rounds.at(0).heats.at(0);
    CHECK(are(cup.rounds.at(0).mazeSeed, heat.room)("a seed", "Cup final"));
    const community::Heat::Place& own = heat.places.at(0);
    CHECK(are(own.seed, own.outcome, own.place, own.points)(2, community::CupOutcome::Won, 1, 12));
}

TEST_CASE("A file of notes that is cut short, changed or from a newer release is refused") {
    const Bytes whole = encodeNotes({.cups = {{1, {.id = 1}}}});
    REQUIRE(decodeNotes(whole));
    CHECK_FALSE(decodeNotes(ByteView(whole).first(whole.size() - 1)));
    for (const std::size_t at : {std::string_view("mazerace-notes ").size(), whole.size() / 2}) {
        Bytes changed = whole;
        ++changed.at(at);
        CHECK_FALSE(decodeNotes(changed));
    }
    CHECK_FALSE(decodeNotes(encodeNotes({.cups = {{1, {.id = 1, .rules = {.match = {.mode = "no such mode"}}}}}})));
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
