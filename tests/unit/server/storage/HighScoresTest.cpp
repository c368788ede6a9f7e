#include "tests/support/Catch.hpp"
#include "tests/unit/server/storage/Reports.hpp"

namespace mazerace::storage {
namespace {

using protocol::Records;
using test::flightOf;

struct Arcade {
    test::ScratchDatabase scratch;
    Database database = scratch.open();
    std::int64_t clock = 0;

    void play(const replay::MatchReport& report) { REQUIRE(test::save(database, report, ++clock)); }

    Records::HighScores table(std::size_t index = 0) const {
        return database.records().ofMode("spelunk", 10, test::identityOf("Ada")).value().highScores.at(index);
    }

    std::vector<int> values(std::size_t index = 0) const {
        std::vector<int> all;
        std::ranges::transform(table(index).scores, std::back_inserter(all), &Records::Score::value);
        return all;
    }
};

} // namespace

TEST_CASE_METHOD(Arcade, "A mode has the tables that it names, even while they are empty") {
    CHECK(table(0) == Records::HighScores{"high score"});
    CHECK(table(1) == Records::HighScores{"fastest flight without enemies"});
    CHECK(database.records().ofMode("race", 10).value().highScores.empty());
}

TEST_CASE_METHOD(Arcade, "The ten best games are listed, however many are one player's") {
    for (const int score : {5, 12, 1, 9, 3, 11, 7, 2, 10, 4, 8, 6}) {
        play(flightOf(score == 11 ? "Ben" : "Ada", score));
    }
    CHECK(values() == std::vector{12, 11, 10, 9, 8, 7, 6, 5, 4, 3});
    CHECK(table().scores.at(0) == Records::Score{"Ada", false, true, 12, 2});
    CHECK(table().scores.at(1) == Records::Score{"Ben", false, false, 11, 6});
}

TEST_CASE_METHOD(Arcade, "Players whose names look alike each have a tag, the same in every table") {
    const auto names = [&] {
        std::vector<std::string> all;
        std::ranges::transform(table().scores, std::back_inserter(all), &Records::Score::name);
        return all;
    };
    play(flightOf("Anna", 9));
    play(flightOf("Anna", 7));
    play(flightOf("Server", 6));
    CHECK(names() == std::vector<std::string>{"Anna", "Anna", "Racer"});

    play(flightOf("\u0410nna", 8));
    const std::vector<std::string> tagged = names();
    CHECK(tagged.at(0).starts_with("Anna #"));
    CHECK(tagged.at(1).starts_with("\u0410nna #"));
    CHECK(tagged.at(1).substr(6) != tagged.at(0).substr(5));
    CHECK(tagged.at(2) == tagged.at(0));
    CHECK(database.records().ofMode("spelunk", 10).value().bests.at(0).holder == tagged.at(0));

    play(flightOf(tagged.at(0), 1));
    CHECK(names().front() != names().back());
}

TEST_CASE_METHOD(Arcade, "Games under the first rules of Spelunk keep their places among today's") {
    for (int score = 1; score <= 14; ++score) {
        replay::MatchReport report = flightOf("Ada", score);
        report.rulesVersion = score % 2 == 0 ? 1 : traitsOf("spelunk").rulesVersion;
        play(report);
    }
    CHECK(values() == std::vector{14, 13, 12, 11, 10, 9, 8, 7, 6, 5});
}

TEST_CASE_METHOD(Arcade, "An equalled score keeps its place, and the name that it was set under") {
    play(flightOf("Ada", 50));
    replay::MatchReport renamed = flightOf("Ada", 50);
    renamed.entrants[0].who.name = "Countess";
    play(renamed);
    const std::vector<Records::Score> expected{{"Ada", false, true, 50, 1}, {"Countess", false, true, 50, 2}};
    CHECK(table().scores == expected);
}

TEST_CASE_METHOD(Arcade, "A shorter time ranks higher, and a game counts once at its best") {
    const auto fly = [&](const std::vector<int>& times) {
        replay::MatchReport report = flightOf("Ada", 0);
        report.entrants[0].feats.clear();
        for (const int ticks : times) {
            report.entrants[0].feats.push_back({table(1).feat, Feat::Unit::Ticks, ticks});
        }
        play(report);
    };
    fly({900});
    fly({800, 600, 700});
    fly({});
    CHECK(values(1) == std::vector{600, 900});
    CHECK(table(1).unit == Feat::Unit::Ticks);
    CHECK(values(0).empty());
}

TEST_CASE_METHOD(Arcade, "Every game of a player who turns out to be a bot falls behind people's") {
    play(flightOf("Ada", 1));
    for (int game = 0; game < 10; ++game) {
        play(flightOf("Program", 100));
    }
    CHECK(table().scores.back().name == "Program");

    replay::MatchReport owningUp = test::reportOf({"Program"});
    owningUp.entrants[0].bot = true;
    play(owningUp);
    CHECK(table().scores.at(0).name == "Ada");
    CHECK(table().scores.at(1).bot);
}

TEST_CASE_METHOD(Arcade, "A game is not listed under other rules, or if the server's own bot played it") {
    replay::MatchReport report = flightOf("Ada", 50);
    SECTION("other rules") {
        ++report.rulesVersion;
    }
    SECTION("the server's own bot") {
        report.entrants[0].identity.clear();
    }
    play(report);
    CHECK(values().empty());
}

} // namespace mazerace::storage
