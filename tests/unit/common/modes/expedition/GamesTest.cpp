#include "tests/support/Games.hpp"

#include "common/io/threads/BackgroundThreads.hpp"
#include "common/maze/search/Reachability.hpp"
#include "common/modes/expedition/ExpeditionLevel.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/ExpeditionArena.hpp"

#include <fmt/core.h>

namespace mazerace::test {
namespace {

void checkLevel(const expedition::ExpeditionLevel& level, int floor, bool usual) {
    const MazeLayout& layout = level.layout;
    const Grid<int> steps = stepsFrom(*layout.mask, tileOf(layout.start));
    REQUIRE(steps[tileOf(layout.exit)] >= (usual ? 30 : 3));
    std::map<ThingKind, int> counts;
    for (const auto& [place, reserve] : level.placements) {
        const bool safe =
            !isEnemy(reserve.kind) || reserve.kind == kind::beast || !within(place, layout.start, 7 * tilePixels);
        if (steps[tileOf(place)] <= 0 || !discFits(*layout.mask, place, 4) || !safe) {
            FAIL("something is at " << place.x << ", " << place.y);
        }
        counts[reserve.kind] += reserve.fewestPlayers == 1 ? 1 : 0;
    }
    REQUIRE(counts[kind::crystal] >= expedition::crystalsToWakeBeast + (usual ? 1 : 0));
    REQUIRE(counts[kind::scattergun] == 1);
    REQUIRE(counts[kind::lance] == (floor > 1 ? 1 : 0));
    REQUIRE(counts[kind::beast] == (floor == 3 ? 1 : 0));
    if (usual) {
        REQUIRE(counts[kind::crawler] >= 12);
        REQUIRE((counts[kind::spider] > 0 && counts[kind::turret] > 0) == (floor > 1));
    }
}

} // namespace

TEST_CASE("No level is impossible: all can be reached, there are crystals enough, and the start is safe",
          "[playthroughs]") {
    for (int index = 0; index < 5 * gamesToPlay(); ++index) {
        MatchOptions options = expeditionOf(seed(index));
        if (index % 5 == 4) {
            options.generator = generators()[static_cast<std::size_t>(index / 5) % generators().size()].name;
            options.mazeCells = Random(seed(index), "size").between(minMazeCells, 20);
        }
        for (int floor = 1; floor <= 3; ++floor) {
            CAPTURE(seed(index), floor);
            checkLevel(expedition::buildLevel(options, floor), floor, options.hasUsualMazes());
        }
    }
}

TEST_CASE("Experts reach the ending in nine games of ten, and those replays verify", "[playthroughs]") {
    const int players = GENERATE(1, 4);
    int won = 0;
    int falls = 0;
    std::int64_t ticks = 0;
    std::map<std::string, int> endings;
    for (int index = 0; index < gamesToPlay(); ++index) {
        CAPTURE(players, seed(index));
        server::Match match =
            botMatch(expeditionOf(seed(index)), std::vector(static_cast<std::size_t>(players), bots::Skill::Expert));
        const replay::Replay recording = replay::Replay::read(record(match)).value();
        CHECK(replay::verify(recording).reason.empty());
        const std::vector<Standing> standings = expedition::mode().matchStandings(match.world());
        if (std::ranges::all_of(standings, &Standing::wonGame)) {
            ++won;
        } else {
            fmt::print("{} of {} did not all reach the ending\n", players, seed(index));
        }
        for (const Standing& row : standings) {
            ++endings[row.ending];
        }
        falls += stunsIn(recording);
        ticks += match.world().tick;
    }
    fmt::print("{} expert(s): all reached the ending in {} of {} games of {} s; {} falls; {} banked, {} spent\n",
               players, won, gamesToPlay(), ticks / gamesToPlay() / ticksPerSecond, falls, endings["banked"],
               endings["spent"]);
    CHECK(won * 10 >= gamesToPlay() * 9);
}

TEST_CASE("An expert gives up a crystal that it could only reach by touching the chest") {
    server::Match match = botMatch(expeditionOf("test-64"), {bots::Skill::Expert});
    while (!match.world().over) {
        match.step();
    }
    CHECK(expedition::mode().matchStandings(match.world()).at(0).wonGame);
}

TEST_CASE("An expedition is the same with its searches done on one thread, on several, or never in time") {
    CAPTURE(seed());
    const auto entriesWith = [](int threads) {
        server::Match match = botMatch(shortExpedition(seed()), {bots::Skill::Expert, bots::Skill::Normal});
        io::BackgroundThreads background(std::max(threads, 1));
        int posted = 0;
        int reported = 0;
        const server::Offload offload = [&](const auto& work, const auto& report) {
            if (++posted; threads > 0) {
                background.post(work, [&reported, report] { report(), ++reported; });
            }
        };
        Bytes entries;
        while (match.floorRunning()) {
            REQUIRE(match.prepareStep(offload));
            while (threads > 0 && reported < posted &&
                   match.world().secrets.read<SearchClock>().dueAt <= match.world().tick + 2) {
                background.collect();
            }
            match.step();
            collectEntries(match, entries);
        }
        CHECK(posted > 5);
        return entries;
    };
    const Bytes plain = entriesWith(0);
    CHECK(verdictOn(plain).reason.empty());
    CHECK((entriesWith(1) == plain));
    CHECK((entriesWith(3) == plain));
}

TEST_CASE("Without enemies a level has the same items, and no Beast shuts its chest") {
    CAPTURE(seed());
    MatchOptions options = shortExpedition(seed());
    const std::vector<Pixel> crystals = expedition::buildLevel(options, 3).layout.coins;
    options.enemies = false;
    const expedition::ExpeditionLevel level = expedition::buildLevel(options, 3);
    CHECK(level.layout.coins == crystals);
    CHECK(std::ranges::none_of(level.placements, [](const auto& each) { return isEnemy(each.reserve.kind); }));
}

} // namespace mazerace::test
