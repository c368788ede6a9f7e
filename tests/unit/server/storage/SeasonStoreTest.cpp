#include "common/sim/mode/Daily.hpp"
#include "tests/support/Catch.hpp"
#include "tests/unit/server/storage/Reports.hpp"

namespace mazerace::storage {

TEST_CASE("A season keeps its ratings and records as they were, and the next starts afresh") {
    const test::ScratchDatabase scratch;
    Database database = scratch.open();
    replay::MatchReport race = test::reportOf({"Ada", "Ben"});
    race.entrants[0].feats = {{"fastest floor 1", Feat::Unit::Ticks, 900}};
    race.replayName = "record.mzr";
    REQUIRE(test::save(database, race, 0));
    REQUIRE(test::save(database, test::flightOf("Ada", 700), 0));
    const auto shown = [&](std::optional<std::int64_t> season) {
        return std::array{database.records().leaderboard("race", 10, season).value().records,
                          database.records().leaderboard("spelunk", 10, season).value().records};
    };
    const auto before = shown({});
    CHECK(database.records().preciousReplays(0).value().contains("record.mzr"));

    const Season spring = database.seasons().archive("Spring", 60).value();
    CHECK(spring.lastMatch == 2);
    CHECK(shown({})[0].ratings.empty());
    CHECK(shown({})[0].bests.empty());
    CHECK(shown({})[1].highScores.at(0).scores.empty());
    CHECK(database.records().preciousReplays(0).value().empty());

    race.entrants[0].feats[0].value = 2000;
    const protocol::Receipt receipt = test::save(database, race, 70).value().receipts.at(test::identityOf("Ada"));
    CHECK(receipt.rating == before[0].ratings.at(0).rating);
    CHECK(receipt.newBests.size() == 1);
    const Season summer = database.seasons().archive("Summer", 80).value();
    CHECK(shown(spring.id) == before);
    CHECK(shown(summer.id)[0].bests.at(0).record.value == 2000);
    CHECK(database.seasons().all().value().at(0).name == "Summer");

    // As if the rules had changed since.
    database.connection().run("UPDATE season_scores SET rules_version = 0");
    CHECK(shown(spring.id)[1].highScores == before[1].highScores);
}

TEST_CASE("A season with a bad or repeated name changes nothing") {
    const test::ScratchDatabase scratch;
    Database database = scratch.open();
    REQUIRE(database.seasons().archive("Été", 0));
    REQUIRE(test::save(database, test::reportOf({"Ada", "Ben"}), 0));
    CHECK(test::contains(database.seasons().archive("éTÉ", 0).error().message, "\"Été\" was archived on 1970-01-01"));
    CHECK_FALSE(database.seasons().archive("", 0));
    CHECK_FALSE(database.seasons().archive(std::string(SeasonStore::maxNameCharacters + 1, 'x'), 0));
    CHECK(database.records().ofMode("race", 10).value().ratings.size() == 2);
}

TEST_CASE("The daily maze's times outlast a season") {
    const test::ScratchDatabase scratch;
    Database database = scratch.open();
    replay::MatchReport run = test::reportOf({"Ada"});
    run.options = dailyOptions("2026-03-14");
    run.entrants[0].feats = {{dailySeed("2026-03-14"), Feat::Unit::Ticks, 900}};
    REQUIRE(test::save(database, run, 0));
    REQUIRE(database.seasons().archive("Spring", 0));
    CHECK(database.records().dailyBests("2026-03-14", 10).value().size() == 1);
}

} // namespace mazerace::storage
