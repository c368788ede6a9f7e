#include "common/maze/search/NavGraph.hpp"

#include "common/base/Random.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Masks.hpp"
#include "tests/support/Seeds.hpp"

namespace mazerace {

TEST_CASE("The graph has a way exactly where a search of one pixel at a time has one") {
    int sharedTiles = 0;
    for (int round = 0; round < 28; ++round) {
        const std::string seed = test::seed(round);
        const int radius = 1 + round % CollisionDisc::maxRadius;
        CAPTURE(seed, radius);
        Random random(seed, "rubble");
        const PixelMask mask = test::rubble({6, 5}, {40, 40}, radius, random);
        const std::set<Pixel> expected = test::slowReach(mask, {40, 40}, radius);

        NavGraph ways(mask, CollisionDisc(radius));
        const NavGraph::Steps steps = ways.stepsFrom({40, 40});
        int differences = 0;
        forEachTile({96, 80}, [&](Tile at) {
            const Pixel pixel{at.x, at.y};
            differences += (ways.stepsAt(steps, pixel) != NavGraph::unreachable) != expected.contains(pixel) ? 1 : 0;
            differences += ways.canStand(pixel) != test::discFits(mask, pixel, radius) ? 1 : 0;
        });
        REQUIRE(differences == 0);
        forEachTile(mask.size(), [&](Tile tile) {
            int patches = 0;
            ways.forEachPatch(tile, [&](Patch /*patch*/) { ++patches; });
            sharedTiles += patches > 1 ? 1 : 0;
        });
    }
    CHECK(sharedTiles > 50);
}

TEST_CASE("The two sides of a thin wall within one tile are as far apart as the walk round it") {
    const PixelMask mask = test::paintMask({3, 4}, [](Pixel pixel) { return pixel.x == 24 && pixel.y < 48; });
    NavGraph ways(mask, CollisionDisc(4));
    const NavGraph::Steps steps = ways.stepsFrom({17, 8});
    CHECK(ways.stepsAt(steps, Pixel{30, 8}) == 6);
    CHECK(ways.stepsAt(steps, Tile{1, 0}) == 0);
    CHECK(ways.stepsAt(steps, Pixel{24, 8}) == NavGraph::unreachable);
}

TEST_CASE("A graph that is told of each change agrees with a new one") {
    for (int round = 0; round < 10; ++round) {
        CAPTURE(test::seed(round));
        Random random(test::seed(round), "changes");
        const PixelMask whole = test::rubble({12, 10}, {40, 40}, 4, random);
        PixelMask mask = test::paintMask(whole.size(), [](Pixel /*pixel*/) { return false; });
        NavGraph kept(mask, CollisionDisc(4));
        for (int change = 0; change < 200; ++change) {
            kept.stepsFrom({40, 40});
            const Tile tile{random.below(12), random.below(10)};
            mask.setShape(tile, random.percent(80) ? whole.shape(tile) : openShape);
            kept.forget(tile);
        }
        NavGraph fresh(mask, CollisionDisc(4));
        const NavGraph::Steps keptSteps = kept.stepsFrom({40, 40});
        const NavGraph::Steps freshSteps = fresh.stepsFrom({40, 40});
        int differences = 0;
        forEachTile({192, 160}, [&](Tile at) {
            const Pixel pixel{at.x, at.y};
            differences += kept.stepsAt(keptSteps, pixel) != fresh.stepsAt(freshSteps, pixel) ? 1 : 0;
        });
        REQUIRE(differences == 0);
    }
}

} // namespace mazerace
