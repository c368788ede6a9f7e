#include "common/base/Dates.hpp"
#include "common/base/Random.hpp"
#include "server/community/CupSchedule.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Seeds.hpp"

namespace mazerace::community {
namespace {

using Reports = std::vector<std::optional<replay::MatchReport>>;
using Seeds = std::vector<int>;

Cup cupOf(int entrants, int heatSize, int advance) {
    Cup cup{.rules = {.heatSize = heatSize, .advance = advance}};
    for (int number = 1; number <= entrants; ++number) {
        cup.entrants.push_back({std::to_string(number), "P" + std::to_string(number)});
    }
    return cup;
}

replay::ReportedPlayer racer(int seed, int place, int points, std::optional<Tick> leftAt = {}) {
    return {.standing = {.place = place, .points = points}, .identity = std::to_string(seed), .leftAt = leftAt};
}

Seeds seedsIn(const Heat& heat) {
    Seeds seeds;
    std::ranges::transform(heat.places, std::back_inserter(seeds), &Heat::Place::seed);
    return seeds;
}

/// Each row as "rank name outcome".
std::vector<std::string> rowsOf(const Cup& cup) {
    std::vector<std::string> rows;
    for (const protocol::CupTable::Row& row : tableOf(cup).rows) {
        rows.push_back(std::to_string(row.rank) + ' ' + row.name + ' ' + std::string(nameOf(row.outcome)));
    }
    return rows;
}

replay::MatchReport randomMatch(const Heat& heat, Random& random) {
    replay::MatchReport report;
    for (const Heat::Place& own : heat.places) {
        const int points = random.between(0, 4);
        if (const int luck = random.between(0, 9); luck > 0) {
            report.entrants.push_back(
                racer(own.seed, 5 - points, points, luck == 1 ? std::optional(99) : std::nullopt));
        }
    }
    return report;
}

} // namespace

TEST_CASE("Entrants are seeded by rating, and dealt out back and forth") {
    Cup cup = cupOf(8, 3, 1);
    seedEntrants(cup, {{"8", 1400}, {"1", 900}, {"5", 1001}});
    std::string order;
    for (const Entrant& entrant : cup.entrants) {
        order += entrant.identity;
    }
    CHECK(order == "85234671");

    drawRound(cup);
    const std::vector<Heat>& heats = cup.rounds.at(0).heats;
    REQUIRE(heats.size() == 3);
    CHECK(seedsIn(heats[0]) == Seeds{1, 6, 7});
    CHECK(seedsIn(heats[1]) == Seeds{2, 5, 8});
    CHECK(seedsIn(heats[2]) == Seeds{3, 4});
}

TEST_CASE("A tie goes to the better seed, a drop-out ranks behind all who stayed, and a final can be shared") {
    Cup cup = cupOf(6, 3, 1);
    drawRound(cup);
    scoreRound(cup, Reports{{{.entrants = {racer(5, 1, 30), racer(4, 1, 30), racer(1, 3, 10)}}},
                            {{.entrants = {racer(2, 1, 90, 500), racer(6, 2, 0)}}}});
    CHECK(cup.stage == CupStage::BetweenRounds);
    CHECK(rowsOf(cup) == std::vector<std::string>{"0 P4 advanced", "0 P6 advanced", "3 P5 finished", "4 P1 finished",
                                                  "5 P2 dropped_out", "6 P3 no_show"});

    drawRound(cup);
    scoreRound(cup, Reports{{{.entrants = {racer(6, 1, 20), racer(4, 1, 20)}}}});
    CHECK(cup.stage == CupStage::Ended);
    CHECK(rowsOf(cup).at(0) == "1 P4 won");
    CHECK(rowsOf(cup).at(1) == "1 P6 won");
}

TEST_CASE("Losing a tie for first place is no better than coming second") {
    Cup cup = cupOf(4, 2, 1);
    drawRound(cup);
    scoreRound(cup, Reports{{{.entrants = {racer(1, 1, 0), racer(4, 1, 0)}}},
                            {{.entrants = {racer(2, 1, 20), racer(3, 2, 10)}}}});
    CHECK(rowsOf(cup) == std::vector<std::string>{"0 P2 advanced", "0 P1 advanced", "3 P3 finished", "4 P4 finished"});
}

TEST_CASE("A lone survivor wins without a final, and a final in which nobody scores has no winner") {
    Cup lone = cupOf(4, 2, 1);
    drawRound(lone);
    scoreRound(lone, Reports{std::nullopt, {{.entrants = {racer(3, 1, 5)}}}});
    CHECK(lone.stage == CupStage::Ended);
    CHECK(rowsOf(lone).at(0) == "1 P3 won");

    Cup blank = cupOf(2, 2, 1);
    drawRound(blank);
    scoreRound(blank, Reports{{{.entrants = {racer(1, 1, 0), racer(2, 1, 0)}}}});
    CHECK(rowsOf(blank) == std::vector<std::string>{"1 P1 finished", "1 P2 finished"});
    CHECK_FALSE(blank.note.empty());
}

TEST_CASE("Any cup ends, with even heats that shrink, and with a rank for everyone") {
    for (int index = 0; index < 300; ++index) {
        const std::string seed = test::seed(index);
        CAPTURE(seed);
        Random random(seed, "cup");
        const int heatSize = random.between(2, 12);
        Cup cup = cupOf(random.between(2, protocol::maxCupEntrants), heatSize, random.between(1, heatSize / 2));
        REQUIRE(checkRules(cup.rules));
        for (auto before = std::ssize(cup.entrants) + 1; !cup.over();) {
            drawRound(cup);
            const std::vector<Heat>& heats = cup.rounds.back().heats;
            Reports reports;
            std::vector<std::ptrdiff_t> sizes;
            std::ptrdiff_t racers = 0;
            for (const Heat& heat : heats) {
                reports.emplace_back(randomMatch(heat, random));
                racers += sizes.emplace_back(std::ssize(heat.places));
            }
            REQUIRE(std::ranges::max(sizes) <= std::min<std::ptrdiff_t>(heatSize, std::ranges::min(sizes) + 1));
            REQUIRE(racers < std::exchange(before, racers));
            scoreRound(cup, reports);
        }
        const std::vector<protocol::CupTable::Row> rows = tableOf(cup).rows;
        REQUIRE(rows.size() == cup.entrants.size());
        REQUIRE(rows.front().rank == 1);
        REQUIRE(std::ranges::is_sorted(rows, {}, &protocol::CupTable::Row::rank));
        REQUIRE(std::ranges::is_sorted(rows, std::greater(), &protocol::CupTable::Row::round));
    }
}

TEST_CASE("A schedule is a day and a time in UTC") {
    constexpr std::int64_t fridayAtSeven = 1'798'830'000;
    REQUIRE(momentOf(fridayAtSeven) == "2027-01-01 19:00 UTC");
    const auto next = [&](const char* text, int offset) {
        return momentOf(parseSchedule(text).value().nextAfter(fridayAtSeven + offset));
    };
    CHECK(next("friday 19:00", -1) == "2027-01-01 19:00 UTC");
    CHECK(next(" FRI  19:00 UTC ", 0) == "2027-01-08 19:00 UTC");
    CHECK(next("sun 0:05", 0) == "2027-01-03 00:05 UTC");
    CHECK(next("daily 08:09", 0) == "2027-01-02 08:09 UTC");
    for (const char* bad :
         {"", "friday", "19:00", "fr 19:00", "friday 24:00", "friday 7:00 pm", "friday 19:00 CET", "friday 19.00"}) {
        CAPTURE(bad);
        CHECK_FALSE(parseSchedule(bad));
    }
}

} // namespace mazerace::community
