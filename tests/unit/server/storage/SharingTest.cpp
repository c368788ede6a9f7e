// Several connections to one database, as the servers of a fleet have.
#include "server/storage/ReplayStore.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Seeds.hpp"
#include "tests/unit/server/storage/Reports.hpp"

#include <future>

namespace mazerace::storage {
namespace {

/// Runs the job on so many threads at once, and checks that each succeeds.
void checkTogether(int count, const std::function<Result<>(int)>& job) {
    std::vector<std::future<Result<>>> running;
    running.reserve(static_cast<std::size_t>(count));
    for (int number = 0; number < count; ++number) {
        running.push_back(std::async(std::launch::async, job, number));
    }
    for (auto& each : running) {
        const Result<> done = each.get();
        INFO((done ? "" : done.error().message));
        CHECK(done);
    }
}

std::vector<std::string_view> stepsAnd(std::string_view later) {
    std::vector<std::string_view> steps(migrations().begin(), migrations().end());
    steps.push_back(later);
    return steps;
}

} // namespace

TEST_CASE("Servers that rate the same players at once lose no update") {
    constexpr int servers = 4;
    constexpr int each = 10;
    INFO("seed " << test::seed());
    const test::ScratchDatabase scratch;
    const Database reader = scratch.open();
    checkTogether(servers, [&](int number) {
        Database database = scratch.open();
        Random random(test::seed(), "server " + std::to_string(number));
        Result<SavedMatch> saved;
        for (int match = 0; saved && match < each; ++match) {
            const auto report =
                random.between(0, 1) == 0 ? test::reportOf({"Ada", "Ben"}) : test::reportOf({"Ben", "Ada"});
            saved = test::save(database, report, 0);
            // One that has waited too long for its turn tries again, as the storage thread does.
            for (int tries = 0; !saved && test::contains(saved.error().message, "lock") && tries < 20; ++tries) {
                saved = test::save(database, report, 0);
            }
        }
        return saved.map([](const SavedMatch&) {});
    });

    // Each match starts from the rating that the one before it left, and the ids have no gap.
    std::map<std::string, int> ratings{{"Ada", 1000}, {"Ben", 1000}};
    StoredId last = 0;
    const std::vector<StoredMatch> matches = reader.results().find({.after = 0}, 1000).value();
    for (const StoredMatch& match : matches) {
        CHECK(match.id == ++last);
        for (const StoredMatch::Player& player : match.players) {
            CHECK(player.rating == (ratings[player.name] += player.ratingChange));
        }
    }
    CHECK(last == StoredId{servers} * each);
    const protocol::Records records = reader.records().ofMode("race", 10).value();
    CHECK(records.ratings.at(0).matches == servers * each);
    CHECK(records.ratings.at(0).wins + records.ratings.at(1).wins == servers * each);
}

TEST_CASE("A match that is offered again gives its racers the same receipts") {
    const test::ScratchDatabase scratch;
    std::array match{EndedMatch{test::reportOf({"Ada", "Ben", "Cy"}), 0, "token"}};
    match[0].report.entrants[1].feats = {{"fastest floor 1", Feat::Unit::Ticks, 900}};
    match[0].report.entrants[2].cameLate = true;
    const SavedMatch first = scratch.open().results().saveAll(match).value().at(0);
    const SavedMatch again = scratch.open().results().saveAll(match).value().at(0);
    CHECK(again.id == first.id);
    CHECK(again.receipts == first.receipts);
    CHECK(again.receipts.at(test::identityOf("Ben")).rating == 968);
    CHECK(again.receipts.at(test::identityOf("Ben")).newBests.size() == 1);
}

TEST_CASE("Servers that start together migrate once, and an older one is then refused") {
    const test::ScratchDatabase scratch;
    const auto steps = stepsAnd("CREATE TABLE later (x INTEGER) STRICT; INSERT INTO later VALUES (1)");
    checkTogether(4, [&](int) { return scratch.tryToOpen(steps).map([](const Database&) {}); });
    CHECK(scratch.tryToOpen(steps).value().connection().number("SELECT count(*) FROM later") == 1);
    CHECK(test::contains(scratch.tryToOpen().error().message, "is from a newer Mazerace"));
}

TEST_CASE("A migration that fails changes nothing") {
    const test::ScratchDatabase scratch;
    Database database = scratch.open();
    REQUIRE(test::save(database, test::reportOf({"Ada", "Ben"}), 0));
    CHECK_FALSE(scratch.tryToOpen(stepsAnd("DELETE FROM results; this is not SQL")));
    CHECK(scratch.open().results().matches({}, 1).value().at(0).players.size() == 2);
}

TEST_CASE("Each change to the bans or mutes shows in their revision") {
    const test::ScratchDatabase scratch;
    Database database = scratch.open();
    const Database watcher = scratch.open();
    const std::string identity = test::identityOf("Mal");
    std::set revisions{watcher.bans().revision().value()};
    const auto isNew = [&] { return revisions.insert(watcher.bans().revision().value()).second; };
    CHECK((database.bans().add({identity, "Mal"}) && isNew()));
    CHECK((database.bans().add({identity, "Mal", "a better reason"}) && isNew()));
    CHECK((database.mutes().add({identity, "Mal"}) && isNew()));
    CHECK((database.eraser().erase(identity, 0) && isNew()));
    CHECK((database.bans().remove(identity) && isNew()));
    CHECK((test::save(database, test::reportOf({"Ada"}), 0) && !isNew()));
}

TEST_CASE("Two servers' cups of the same number are both kept, and each server resumes its own") {
    const test::ScratchDatabase scratch;
    const Database database = scratch.open();
    CupStore one(database.connection(), "one");
    CupStore other(database.connection(), "other");
    CHECK(one.save({.id = 1, .rules = {.name = "Friday"}}).value() == 1);
    CHECK_FALSE(other.newestOwn().value());
    CHECK(other.save({.id = 1, .rules = {.name = "Sunday"}}).value() == 2);
    CHECK(other.save({.id = 1, .rules = {.name = "Sunday"}, .entrants = {{test::identityOf("Ada"), "Ada"}}}).value() ==
          2);
    CHECK(one.list({}, 10).value().size() == 2);
    CHECK(one.newestOwn().value().value().rules.name == "Friday");
    const community::Cup resumed = other.newestOwn().value().value();
    CHECK(resumed.id == 1);
    CHECK(resumed.entrants.size() == 1);
    // As from a copy of the first one's data folder.
    CHECK(one.save({.id = 1, .rules = {.name = "Friday"}, .startsAt = 60}).value() == 3);
}

TEST_CASE("No text keeps a result from being stored") {
    const test::ScratchDatabase scratch;
    Database database = scratch.open();
    replay::MatchReport report = test::reportOf({"$1 ?2 \\x", "Ben"});
    report.options.seed = std::string("a\0b\xff\xed\xa0\x80", 7);
    REQUIRE(test::save(database, report, 0));
    CHECK(database.results().matches({}, 1).value().at(0).players.at(0).name == "$1 ?2 \\x");
}

TEST_CASE("The table of replays gives up its oldest, but not a best's") {
    const test::ScratchDatabase scratch;
    Database database = scratch.open();
    ReplayTable table(database.connection());
    Bytes content(1000);
    Random(test::seed(), "replay").fill(content);
    for (const char* name : {"1", "2", "3", "4"}) {
        REQUIRE(table.write(name, content));
    }
    replay::MatchReport best = test::flightOf("Ada", 700);
    best.replayName = "1";
    REQUIRE(test::save(database, best, 0));
    const auto left = [&](std::uintmax_t spaceBytes) {
        REQUIRE(table.makeRoom(spaceBytes, 0));
        std::string names;
        for (const char* name : {"1", "2", "3", "4"}) {
            names += table.has(name).value() ? name : "";
        }
        return names;
    };
    CHECK(left(4000) == "1234");
    CHECK(left(2500) == "14");
    CHECK(table.read("4").value() == std::string(asText(content)));
    CHECK_FALSE(table.read("2").value());
}

} // namespace mazerace::storage
