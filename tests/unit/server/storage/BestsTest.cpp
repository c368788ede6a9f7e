// The bests that are kept apart: those of earlier rules, and those of the daily maze.
#include "common/base/Dates.hpp"
#include "common/sim/mode/Daily.hpp"
#include "tests/support/Catch.hpp"
#include "tests/unit/server/storage/Reports.hpp"

namespace mazerace::storage {
namespace {

struct Logbook {
    test::ScratchDatabase scratch;
    Database database = scratch.open();

    /// Its replay is named by its time. Gives whether it was a new best.
    bool runDaily(const std::string& name, const std::string& date, Tick ticks, bool bot = false) {
        replay::MatchReport report = test::reportOf({name});
        report.options = dailyOptions(date);
        report.replayName = std::to_string(ticks);
        report.entrants[0].bot = bot;
        report.entrants[0].feats = {{dailySeed(date), Feat::Unit::Ticks, ticks}};
        return !test::save(database, report, 0).value().receipts.at(test::identityOf(name)).newBests.empty();
    }
};

} // namespace

TEST_CASE_METHOD(Logbook, "A best of earlier rules is listed apart, and can still be raced") {
    replay::MatchReport report = test::reportOf({"Ada"});
    const int current = report.rulesVersion;
    for (const auto& [version, ticks] : {std::pair(1, 700), std::pair(current, 900), std::pair(current + 1, 500)}) {
        report.rulesVersion = version;
        report.replayName = std::to_string(ticks);
        report.entrants[0].feats = {{"fastest floor 1", Feat::Unit::Ticks, ticks}};
        REQUIRE(test::save(database, report, 0));
    }
    const protocol::Records records = database.records().ofMode("race", 10, test::identityOf("Ada")).value();
    using Bests = std::vector<protocol::Records::Best>;
    CHECK(records.bests == Bests{{{"fastest floor 1", Feat::Unit::Ticks, 900}, "Ada", false, 900}});
    CHECK(records.earlierBests == Bests{{{"fastest floor 1", Feat::Unit::Ticks, 700}, "Ada", false, 700, 1}});

    const std::vector<BestRun> runs = database.records().bestRuns(test::identityOf("Ada")).value();
    REQUIRE(runs.size() == 2);
    CHECK_FALSE(runs[0].earlierRules);
    CHECK(runs[1].replayName == "700");
    CHECK(runs[1].earlierRules == 1);
}

TEST_CASE_METHOD(Logbook, "A day lists each player's best time once, and none of them is a record") {
    CHECK(runDaily("Ada", "2026-03-14", 5000));
    CHECK(runDaily("Ada", "2026-03-14", 4000));
    CHECK_FALSE(runDaily("Ada", "2026-03-14", 4500));
    runDaily("Ben", "2026-03-14", 3000);
    runDaily("Cy", "2026-03-14", 3500);
    runDaily("Program", "2026-03-14", 1000, true);
    CHECK(runDaily("Ada", "2026-03-15", 6000));

    const std::vector<DailyBest> bests =
        database.records().dailyBests("2026-03-14", 1, test::identityOf("Ada")).value();
    REQUIRE(bests.size() == 2);
    CHECK(bests[0].row == protocol::DailyTimes::Row{1, "Ben", false, false, 3000});
    CHECK(bests[1].row == protocol::DailyTimes::Row{3, "Ada", false, true, 4000});
    CHECK(bests[1].replayName == "4000");
    CHECK(database.records().dailyBests("2026-03-14", 10).value().back().row.name == "Program");
    CHECK(database.records().ofMode("race", 10).value().bests.empty());
    CHECK(database.records().bestRuns(test::identityOf("Ada")).value().empty());
}

TEST_CASE_METHOD(Logbook, "The replay of a daily best is precious for thirty days after its own") {
    runDaily("Ada", dateOf(0), 5000);
    runDaily("Ada", dateOf(0), 4000);
    CHECK(database.records().preciousReplays(31 * secondsPerDay - 1).value() == std::set<std::string>{"4000"});
    CHECK(database.records().preciousReplays(31 * secondsPerDay).value().empty());
}

} // namespace mazerace::storage
