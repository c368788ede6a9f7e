#include "common/base/Random.hpp"
#include "server/storage/Ratings.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Seeds.hpp"
#include "tests/unit/server/storage/Reports.hpp"

#include <numeric>

namespace mazerace::storage {
namespace {

using test::identityOf;
using test::reportOf;

struct Fresh {
    test::ScratchDatabase scratch;
    Database database = scratch.open();

    protocol::Receipt receiptFor(const std::string& name, const replay::MatchReport& report) {
        return test::save(database, report, 100).value().receipts.at(identityOf(name));
    }
    protocol::Records recordsFor(const std::string& name, int leaders = 10) const {
        return database.records().ofMode("race", leaders, identityOf(name)).value();
    }
};

Feat floorTime(int ticks) {
    return {"fastest floor 1", Feat::Unit::Ticks, ticks};
}

} // namespace

TEST_CASE_METHOD(Fresh, "A match comes back as it went in, whatever its racers are called") {
    const std::string hostile = R"(<b>"x'); DROP TABLE results; --)";
    replay::MatchReport report = reportOf({hostile, "Зоя"});
    report.room = hostile;
    const StoredId id = test::save(database, report, 1'800'000'000).value().id;

    const StoredMatch match = scratch.open().results().matches({}, 10).value().at(0);
    CHECK(match.id == id);
    CHECK(match.endedAt == 1'800'000'000);
    CHECK(match.room == hostile);
    CHECK(match.seed == "a seed");
    CHECK(match.ending == "finished");
    REQUIRE(match.players.size() == 2);
    CHECK(match.players[0].name == hostile);
    CHECK(match.players[0].rating == 1032);
    CHECK(match.players[1].name == "Зоя");
    CHECK(match.players[1].points == 39);
    CHECK(match.players[1].ratingChange == -32);
    CHECK(database.records().nameOf(identityOf(hostile)).value() == hostile);
}

TEST_CASE_METHOD(Fresh, "Pages of matches are newest first, and a new match does not shift them") {
    for (int count = 0; count < 5; ++count) {
        REQUIRE(test::save(database, reportOf({"Ada"}), count));
    }
    const std::vector<StoredMatch> first = database.results().matches({}, 2).value();
    REQUIRE(test::save(database, reportOf({"Ada"}), 9));
    const std::vector<StoredMatch> rest = database.results().matches(first.back().id, 10).value();
    REQUIRE(rest.size() == 3);
    CHECK(first[0].id == 5);
    CHECK(rest[0].id == 3);
    CHECK(rest[2].id == 1);
}

TEST_CASE_METHOD(Fresh, "A rating follows the identity through a change of name, and is kept for each mode") {
    receiptFor("Ada", reportOf({"Ada", "Ben"}));
    replay::MatchReport renamed = reportOf({"Ada", "Ben"});
    renamed.entrants[0].who.name = "Countess";
    CHECK(receiptFor("Ada", renamed).rating == 1058);
    CHECK(recordsFor("Ada").ratings.at(0) == protocol::Records::Rating{1, "Countess", false, true, 1058, 2, 2});

    replay::MatchReport other = reportOf({"Ben", "Ada"});
    other.options.mode = "other";
    CHECK(receiptFor("Ada", other).rating == 968);
    CHECK(recordsFor("Ada").ratings.at(0).rating == 1058);
}

TEST_CASE_METHOD(Fresh, "What cannot be rated is kept, and says why") {
    replay::MatchReport report = reportOf({"Ada", "Ben", "Cy"});
    std::string why;
    SECTION("the room says so") {
        why = report.unratedBecause = "the seed was chosen";
    }
    SECTION("alone") {
        report.entrants.resize(1);
        why = "there was nobody to race against";
    }
    SECTION("against oneself") {
        report.entrants[1].identity = report.entrants[2].identity = identityOf("Ada");
        why = "there was nobody to race against";
    }
    SECTION("stopped") {
        report.ending = replay::Ending::Stopped;
        why = "it was cut short";
    }
    SECTION("nobody scored but a latecomer") {
        report.entrants[0].standing.points = report.entrants[1].standing.points = 0;
        report.entrants[2].cameLate = true;
        why = "nobody scored";
    }
    SECTION("gone in the first countdown") {
        report.entrants[0].leftAt = 0;
        why = "you left before it began";
    }
    SECTION("late") {
        report.entrants[0].cameLate = true;
        why = "you came late";
    }
    const protocol::Receipt receipt = receiptFor("Ada", report);
    CHECK(receipt.stored == 1);
    CHECK(receipt.unratedBecause == why);
    CHECK_FALSE(receipt.rating);
    CHECK(std::ranges::none_of(recordsFor("Ada").ratings, &protocol::Records::Rating::you));
    CHECK(recordsFor("Ada").recent.at(0).ratingChange == std::nullopt);
}

TEST_CASE_METHOD(Fresh, "A leaver loses to all who stayed longer, whatever the points") {
    replay::MatchReport report = reportOf({"Ada", "Ben", "Cy"});
    report.entrants[0].leftAt = 500;
    report.entrants[1].leftAt = 900;
    std::array<std::optional<int>, 3> expected{968, 1000, 1032};
    SECTION("in a match that others finish") {}
    SECTION("with bots alone left") {
        report.ending = replay::Ending::Abandoned;
        report.entrants[2].identity.clear();
        report.entrants[2].fixedRating = 1000;
        expected[2].reset();
    }
    SECTION("and only leavers are rated if nobody scored") {
        std::ranges::for_each(report.entrants, [](replay::ReportedPlayer& entrant) { entrant.standing.points = 0; });
        expected = {968, 984, std::nullopt};
    }
    SECTION("or if the server stopped") {
        report.ending = replay::Ending::Stopped;
        expected = {968, 984, std::nullopt};
    }
    REQUIRE(test::save(database, report, 0));
    const StoredMatch match = database.results().matches({}, 1).value().at(0);
    CHECK(match.unratedBecause.empty());
    for (std::size_t place = 0; place < expected.size(); ++place) {
        CHECK(match.players.at(place).rating == expected.at(place));
        CHECK(match.players.at(place).left == (place < 2));
    }
    for (const protocol::Records::Rating& row : recordsFor("Ada").ratings) {
        CHECK(row.wins == (row.name == "Cy" ? 1 : 0));
    }
}

TEST_CASE_METHOD(Fresh, "The leaderboards have an identity's own name, and the match the one that it raced under") {
    replay::MatchReport report = test::flightOf("ann 2", 700);
    report.entrants[0].ownName = "ann";
    REQUIRE(test::save(database, report, 0));
    const protocol::Records records = database.records().ofMode("spelunk", 10).value();
    CHECK(records.bests.at(0).holder == "ann");
    CHECK(records.highScores.at(0).scores.at(0).name == "ann");
    CHECK(database.results().matches({}, 1).value().at(0).players.at(0).name == "ann 2");
}

TEST_CASE_METHOD(Fresh, "A name from a private room is shown only to those who raced there") {
    replay::MatchReport hidden = reportOf({"Ada", "Ben"});
    hidden.room.clear();
    hidden.options.mode = "spelunk";
    hidden.rulesVersion = findMode("spelunk")->traits().rulesVersion;
    hidden.entrants[0].ownName = "Sweetheart";
    hidden.entrants[0].feats = {{"high score", Feat::Unit::Points, 700}};
    const auto namesSeenBy = [&](const std::string& asker) {
        const protocol::Records records = database.records().ofMode("spelunk", 10, asker).value();
        return std::set{records.ratings.at(0).name, records.bests.at(0).holder,
                        records.highScores.at(0).scores.at(0).name};
    };
    using Names = std::set<std::string>;
    REQUIRE(test::save(database, hidden, 0));
    CHECK(namesSeenBy("") == Names{"Private racer #7924"});
    CHECK(namesSeenBy(identityOf("Cy")) == Names{"Private racer #7924"});
    CHECK(namesSeenBy(identityOf("Ben")) == Names{"Sweetheart"});

    REQUIRE(test::save(database, reportOf({"Ada"}), 0));
    REQUIRE(test::save(database, hidden, 0));
    CHECK(namesSeenBy("") == Names{"Ada"});
}

TEST_CASE_METHOD(Fresh, "A match that is offered twice under one token is stored and rated once") {
    const std::array twice{EndedMatch{reportOf({"Ada", "Ben"}), 0, "token"},
                           EndedMatch{reportOf({"Ada", "Ben"}), 0, "token"}};
    CHECK(database.results().saveAll(twice).value().at(1).id == 1);
    CHECK(recordsFor("Ada").ratings.at(0).matches == 1);
}

TEST_CASE_METHOD(Fresh, "Bots are marked and rank behind people, and the server's own are only a yardstick") {
    replay::MatchReport report = reportOf({"Program", "Ada", "Bot Ash"});
    report.entrants[0].bot = true;
    report.entrants[2] = {
        .who = {"Bot Ash"}, .standing = report.entrants[2].standing, .bot = true, .fixedRating = 1400};
    CHECK(receiptFor("Ada", report).ratingChange == 13);

    const std::vector<protocol::Records::Rating> ratings = recordsFor("Ada").ratings;
    REQUIRE(ratings.size() == 2);
    CHECK(ratings[0].name == "Ada");
    CHECK(ratings[1].bot);
    CHECK(ratings[1].rating > ratings[0].rating);
    CHECK(database.results().matches({}, 1).value().at(0).players.at(2).bot);
}

TEST_CASE_METHOD(Fresh, "A player below the leaders is told their own rank") {
    receiptFor("Ada", reportOf({"Ada", "Ben", "Cy", "Di"}));
    const std::vector<protocol::Records::Rating> ratings = recordsFor("Di", 2).ratings;
    REQUIRE(ratings.size() == 3);
    CHECK(ratings[2].you);
    CHECK(ratings[2].rank == 4);
}

TEST_CASE_METHOD(Fresh, "Only a better feat is a new best, and only under the same rules") {
    replay::MatchReport report = reportOf({"Ada", "Ben"});
    const auto newBests = [&](const Feat& feat) {
        report.entrants[0].feats = {feat};
        return receiptFor("Ada", report).newBests.size();
    };
    report.entrants[1].feats = {floorTime(500)};
    CHECK(newBests(floorTime(900)) == 1);
    CHECK(newBests(floorTime(900)) == 0);
    CHECK(newBests(floorTime(901)) == 0);
    CHECK(newBests(floorTime(800)) == 1);
    CHECK(newBests({"deepest floor", Feat::Unit::Floors, 6}) == 1);
    CHECK(newBests({"deepest floor", Feat::Unit::Floors, 5}) == 0);
    --report.rulesVersion;
    CHECK(newBests(floorTime(10)) == 1);

    const std::vector<protocol::Records::Best> expected{{{"deepest floor", Feat::Unit::Floors, 6}, "Ada", false, 6},
                                                        {floorTime(500), "Ben", false, 800}};
    CHECK(recordsFor("Ada").bests == expected);
}

TEST_CASE_METHOD(Fresh, "A save that fails leaves nothing behind") {
    replay::MatchReport report = reportOf({"Ada", "Ben"});
    report.entrants[1].standing.seat = 0;
    CHECK_FALSE(test::save(database, report, 0));
    CHECK(database.results().matches({}, 10).value().empty());
    CHECK(database.records().nameOf(identityOf("Ada")).value().empty());
    CHECK(test::save(database, reportOf({"Ada", "Ben"}), 0));
}

TEST_CASE_METHOD(Fresh, "Bans are kept by identity, or by network") {
    const IpAddress laptop{0x20, 1, 0xd, 0xb8, 0, 0, 0, 1, 9, 9, 9, 9, 9, 9, 9, 9};
    REQUIRE(database.bans().add({identityOf("Mal"), "Mal", "rude", 1}));
    REQUIRE(database.bans().add({laptop, "", "flood", 2}));
    const std::vector<Ban> bans = scratch.open().bans().all().value();
    REQUIRE(bans.size() == 2);
    CHECK(std::get<std::string>(bans[0].target) == identityOf("Mal"));
    CHECK(bans[0].reason == "rude");
    CHECK(std::get<IpAddress>(bans[1].target) == networkOf(laptop));

    CHECK_FALSE(database.bans().remove(identityOf("Ada")).value());
    CHECK(database.bans().remove(laptop).value());
    CHECK(database.bans().all().value().size() == 1);
}

TEST_CASE("Among equally settled racers, ratings only change hands, and a better place never pays less") {
    INFO("seed " << test::seed());
    Random random(test::seed(), "ratings");
    for (int round = 0; round < 200; ++round) {
        std::vector<Contender> contenders(static_cast<std::size_t>(random.between(2, 64)));
        for (Contender& contender : contenders) {
            contender = {static_cast<double>(random.between(500, 2000)), 50, random.between(2, 8)};
        }
        std::vector<double> changes;
        std::ranges::transform(ratingChanges(contenders), std::back_inserter(changes),
                               [](auto one) { return one.value(); });
        CHECK(std::abs(std::accumulate(changes.begin(), changes.end(), 0.0)) < 1e-6);
        CHECK(std::ranges::all_of(changes, [](double change) { return std::abs(change) <= 32; }));
        contenders[0].place = 1;
        CHECK(ratingChanges(contenders)[0] >= changes[0]);
    }
}

} // namespace mazerace::storage
