#include "common/maze/search/Flood.hpp"

#include "tests/support/Catch.hpp"
#include "tests/support/Masks.hpp"
#include "tests/support/Seeds.hpp"

namespace mazerace {
namespace {

/// By anchor. It lowers costs until none can be lowered.
std::map<Pixel, int> slowCosts(const PixelMask& mask, const Grid<int>& costs, Pixel from) {
    NavGraph ways(mask, CollisionDisc(4));
    std::map<Pixel, int> totals;
    if (const std::optional<Patch> first = ways.patchAt(from)) {
        totals[ways.anchorOf(*first)] = 0;
    }
    for (std::map<Pixel, int> before; before != totals;) {
        before = totals;
        for (const auto& entry : before) {
            ways.forEachLink(ways.patchAt(entry.first).value(), [&](Patch next, Tile /*step*/) {
                const int total = entry.second + costs[ways.tileOf(next)];
                int& least = totals.try_emplace(ways.anchorOf(next), total).first->second;
                least = std::min(least, total);
            });
        }
    }
    return totals;
}

} // namespace

TEST_CASE("A flood that is told of each change finds the cheapest way to every patch") {
    int sharedTiles = 0;
    for (int round = 0; round < 10; ++round) {
        CAPTURE(test::seed(round));
        Random random(test::seed(round), "changes");
        const PixelMask whole = test::rubble({12, 10}, {40, 40}, 4, random);
        PixelMask mask = test::paintMask(whole.size(), [](Pixel /*pixel*/) { return false; });
        NavGraph ways(mask, CollisionDisc(4));
        Flood flood(ways, mask.size());
        Grid<int> costs(mask.size());
        forEachTile(mask.size(),
                    [&](Tile tile) { flood.setCost(tile, costs[tile] = random.between(1, Flood::dearestTile)); });
        for (int change = 0; change < 200; ++change) {
            flood.run({40, 40}, [](Flood::Place /*place*/) { return true; });
            const Tile tile{random.below(12), random.below(10)};
            mask.setShape(tile, random.percent(80) ? whole.shape(tile) : openShape);
            flood.forget(tile);
        }

        std::map<Pixel, int> found;
        int last = 0;
        CHECK_FALSE(flood.run({40, 40}, [&](Flood::Place place) {
            const int total = found[flood.anchorOf(place)] = flood.costTo(place);
            CHECK(std::exchange(last, total) <= total);
            CHECK((total == 0 || flood.costTo(flood.before(place)) + costs[place.tile()] == total));
            sharedTiles += place.part() > 0 ? 1 : 0;
            return true;
        }));
        CHECK(found == slowCosts(mask, costs, {40, 40}));
    }
    CHECK(sharedTiles > 10);
}

TEST_CASE("A flood forgets where it has been even when its count of runs goes round") {
    const PixelMask mask = test::paintMask({3, 1}, [](Pixel /*pixel*/) { return false; });
    NavGraph ways(mask, CollisionDisc(4));
    Flood flood(ways, mask.size());
    forEachTile(mask.size(), [&](Tile tile) { flood.setCost(tile, 1); });
    flood.run({8, 8}, [](Flood::Place /*place*/) { return true; });
    int mistakes = 0;
    for (int run = 0; run < 70'000; ++run) {
        flood.run({8, 8}, [](Flood::Place /*place*/) { return false; });
        mistakes += flood.reached(Flood::Place({2, 0})) ? 1 : 0;
    }
    CHECK(mistakes == 0);
}

} // namespace mazerace
