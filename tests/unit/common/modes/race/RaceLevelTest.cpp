#include "common/modes/race/RaceLevel.hpp"

#include "common/maze/generators/Generators.hpp"
#include "common/maze/search/Reachability.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/LayoutHash.hpp"
#include "tests/support/Masks.hpp"
#include "tests/support/Seeds.hpp"

#include <fstream>
#include <set>
#include <sstream>

namespace mazerace::race {
namespace {

void checkLayout(const MazeLayout& layout, const FloorRules& rules) {
    REQUIRE(layout.mask->size().y == 2 * rules.cells + 1);
    REQUIRE((layout.coins.size() >= 8 && layout.coins.size() <= 12));
    REQUIRE((layout.teleporters.size() == 1 || layout.teleporters.size() == 2));
    REQUIRE(rules.quota <= std::ssize(layout.coins));

    const Grid<int> steps = test::stepsFrom(*layout.mask, tileOf(layout.start));
    int cutOff = 0;
    forEachTile(steps.size(),
                [&](Tile tile) { cutOff += test::isFloor(*layout.mask, tile) && steps[tile] < 0 ? 1 : 0; });
    REQUIRE(cutOff == 0);

    std::vector<Pixel> objects = layout.coins;
    objects.insert(objects.end(), layout.teleporters.begin(), layout.teleporters.end());
    objects.push_back(layout.exit);
    for (const MazeLayout::Trap& trap : layout.traps) {
        objects.push_back(trap.place);
    }
    const Reachability reach(*layout.mask, body, layout.start);
    REQUIRE(std::set(objects.begin(), objects.end()).size() == objects.size());
    REQUIRE(
        std::ranges::all_of(objects, [&](Pixel place) { return steps[tileOf(place)] >= 3 && reach.includes(place); }));
}

} // namespace

TEST_CASE("Over a thousand seeds every maze is connected and stocked and a real body can reach it all") {
    std::set<std::size_t> coinCounts;
    for (int round = 0; round < 1000; ++round) {
        const MatchOptions options{.seed = test::seed(round)};
        const int floor = 1 + round % 5;
        CAPTURE(options.seed, floor);
        const FloorPlan plan = planFloor(options, floor);
        REQUIRE(plan.mazes.size() == 3);
        for (const MazeLayout& layout : plan.mazes) {
            checkLayout(layout, plan.rules);
            REQUIRE(std::ssize(layout.traps) == plan.rules.spikes);
            coinCounts.insert(layout.coins.size());
        }
        const MazeLayout& first = plan.mazes[0];
        REQUIRE(test::stepsFrom(*first.mask, tileOf(first.start))[tileOf(first.exit)] >= first.mask->size().y * 3 / 4);
    }
    CHECK(coinCounts.size() == 5);
}

TEST_CASE("The smallest and the largest and the deepest mazes are sound too") {
    for (int round = 0; round < 300; ++round) {
        const MatchOptions options{.seed = test::seed(round),
                                   .mazeCells = round == 0 ? maxMazeCells : minMazeCells + round % 2,
                                   .loopsPerMille = round % 3 * 500};
        const int floor = 1 + round % maxFloors;
        CAPTURE(options.seed, floor);
        checkLayout(buildLayout(options, floor, round % 3), floorRules(options, floor));
    }
    const MatchOptions endless{.seed = test::seed(), .floors = 0};
    checkLayout(buildLayout(endless, maxFloors, 0), floorRules(endless, maxFloors));
}

TEST_CASE("Mazes match the golden catalogue") {
    std::ifstream catalogue(MAZERACE_SAMPLES "/golden-mazes.txt");
    int rows = 0;
    std::set<std::string> covered;
    for (std::string line; std::getline(catalogue, line);) {
        if (line.starts_with('#')) {
            continue;
        }
        MatchOptions options{.generator = "", .mazeCells = 0};
        int floor = 0;
        int maze = 0;
        std::string loops;
        std::string walls;
        std::string everything;
        std::istringstream words(line);
        words >> *options.generator >> options.seed >> *options.mazeCells >> loops >> floor >> maze >> walls >>
            everything;
        options.loopsPerMille = loops == "-" ? std::nullopt : std::optional(std::stoi(loops));
        for (std::string name; words >> name;) {
            words >> options.generatorSettings[name];
        }
        covered.insert(*options.generator);
        for (const auto& [name, value] : options.generatorSettings) {
            covered.insert(name);
        }
        CAPTURE(line);
        const MazeLayout layout = buildLayout(options, floor, maze);
        CHECK(wallsHash(layout) == walls);
        CHECK(layoutHash(layout) == everything);
        ++rows;
    }
    CHECK(rows >= 30);
    CHECK(covered.size() == generators().size() + settings::all.size());
}

TEST_CASE("The later floors mix in every generator unless the host names one") {
    std::set<std::string> used;
    for (int maze = 0; maze < mazesPerFloor; ++maze) {
        CHECK(generatorOf({}, 2, maze) == "backtracker");
        CHECK(generatorOf({}, 9, maze) == generatorOf({}, 3, maze));
        CHECK(generatorOf({.generator = "arcade"}, 4, maze) == "arcade");
        for (const int floor : {3, 4, 5}) {
            used.emplace(generatorOf({}, floor, maze));
        }
    }
    CHECK(used.size() == generators().size());
}

TEST_CASE("Floors get harder as the table says and then without end") {
    const auto row = [](int floor) {
        const FloorRules rules = floorRules({}, floor);
        return std::array{rules.cells, rules.quota, rules.seconds};
    };
    CHECK(row(1) == std::array{9, 4, 60});
    CHECK(row(2) == std::array{11, 5, 80});
    CHECK(row(3) == std::array{13, 6, 100});
    CHECK(row(4) == std::array{15, 6, 120});
    CHECK(row(5) == std::array{17, 7, 150});
    CHECK(row(7) == std::array{21, 8, 140});
    CHECK(floorRules({}, 2).spikes == 0);
    CHECK(floorRules({}, 3).spikes > 0);
    CHECK(floorRules({.mazeCells = 18}, 1).seconds == 240);
    CHECK(floorRules({.generatorSettings = {{"tunnel-width", 3}}}, 1).seconds == 2 * floorRules({}, 1).seconds);
    CHECK(floorRules({.mazeCells = 18, .timeLimitSeconds = 7}, 4).seconds == 7);
}

} // namespace mazerace::race
