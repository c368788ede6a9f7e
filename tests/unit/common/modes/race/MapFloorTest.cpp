#include "common/maze/search/Reachability.hpp"
#include "common/modes/race/RaceLevel.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/DrawnMaps.hpp"
#include "tests/support/Seeds.hpp"

namespace mazerace::race {
namespace {

FloorPlan planOn(Map map, int floor = 1, MatchOptions options = {.seed = test::seed()}) {
    options.map = test::chosen(std::move(map));
    return planFloor(options, floor);
}

Map corridorMap(int tiles) {
    return {.mask = test::paintMask({tiles, 1}, [](Pixel /*pixel*/) { return false; }),
            .start = middleOf({0, 0}),
            .exit = middleOf({tiles - 1, 0})};
}

} // namespace

TEST_CASE("A map with no coins gets them from the seed and the floor where a body can reach them") {
    std::set<std::vector<Pixel>> placings;
    const Map rings = test::ringsMap();
    const Reachability reach(rings.mask, body, rings.start);
    for (int round = 0; round < 40; ++round) {
        CAPTURE(test::seed(round / 2));
        const FloorPlan plan = planOn(rings, 1 + round % 2, {.seed = test::seed(round / 2)});
        const std::vector<Pixel>& coins = plan.mazes.at(0).coins;
        REQUIRE((coins.size() >= 8 && coins.size() <= 12));
        REQUIRE(std::ranges::all_of(coins, [&](Pixel coin) { return reach.includes(coin); }));
        REQUIRE(plan.rules.quota == (std::ssize(coins) + 1) / 2);
        placings.insert(coins);
    }
    CHECK(placings.size() == 40);
    CHECK(planOn(rings).mazes[0].coins == planOn(rings).mazes[0].coins);
}

TEST_CASE("The quota and the time limit fit the map") {
    CHECK(planOn(corridorMap(2)).rules.quota == 0);
    CHECK(planOn(corridorMap(2)).rules.seconds == 60);
    CHECK(planOn(corridorMap(1000)).rules.seconds == 30 + (1000 + 2 * 999) / 5);
    CHECK(planOn(corridorMap(1000), 1, {.seed = "any", .timeLimitSeconds = 7}).rules.seconds == 7);

    Map map = corridorMap(100);
    for (const auto& [coins, quota] : {std::pair(1U, 1), {3U, 2}, {90U, 8}}) {
        map.coins.assign(coins, middleOf({50, 0}));
        CHECK(planOn(map).mazes[0].coins == map.coins);
        CHECK(planOn(map).rules.quota == quota);
    }
}

TEST_CASE("No coin from the seed lies beyond the exit") {
    Map map = corridorMap(200);
    map.exit = middleOf({100, 0});
    const std::vector<Pixel> coins = planOn(map).mazes[0].coins;
    CHECK((!coins.empty() && std::ranges::max(coins).x < map.exit.x));
}

TEST_CASE("A map's teleporter leads to generated mazes of about its length") {
    Map map = corridorMap(101);
    CHECK(planOn(map).mazes.size() == 1);
    map.teleporters = {middleOf({9, 0})};
    const FloorPlan plan = planOn(map);
    REQUIRE(plan.mazes.size() == 3);
    CHECK(plan.mazes[1].mask->size() == Tile{41, 41});
    CHECK(planOn(map, 1, {.seed = "any", .mazeCells = 6}).mazes[2].mask->size() == Tile{13, 13});
}

} // namespace mazerace::race
