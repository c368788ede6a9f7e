#include "common/maze/LineOfSight.hpp"
#include "common/maze/PixelLine.hpp"
#include "common/maze/generators/CornerShapes.hpp"
#include "common/maze/generators/Generators.hpp"
#include "common/maze/search/Reachability.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Masks.hpp"
#include "tests/support/Seeds.hpp"

#include <algorithm>
#include <set>

namespace mazerace {
namespace {

struct Census {
    int floors = 0;
    int deadEnds = 0;
};

Census censusOf(const std::string& seed, const GeneratorOptions& options) {
    Random random(seed, "walls");
    const PixelMask mask = findGenerator("backtracker")->generate(options, random).mask;
    Census census;
    forEachTile(mask.size(), [&](Tile tile) {
        const auto exits =
            std::ranges::count_if(sideSteps, [&](Tile step) { return test::isFloor(mask, tile + step); });
        census.floors += test::isFloor(mask, tile) ? 1 : 0;
        census.deadEnds += test::isFloor(mask, tile) && exits == 1 ? 1 : 0;
    });
    return census;
}

} // namespace

TEST_CASE("The share of loops is the share of dead ends opened") {
    for (int round = 0; round < 50; ++round) {
        const std::string seed = test::seed(round);
        const int cells = minMazeCells + round % 20;
        CAPTURE(seed, cells);
        const Census perfect = censusOf(seed, {cells, 0});
        REQUIRE(perfect.floors == 2 * cells * cells - 1); // A tree: one passage fewer than cells.
        REQUIRE(std::abs(2 * censusOf(seed, {cells, 500}).deadEnds - perfect.deadEnds) <= 3);
        REQUIRE(censusOf(seed, {cells, 1000}).deadEnds == 0);
    }
}

TEST_CASE("Every worn tile is recognised from its pixels and nothing else is") {
    for (int code = 0; code < 512; ++code) {
        const WornTile tile{(code & 1) != 0, {code >> 1 & 3, code >> 3 & 3, code >> 5 & 3, code >> 7 & 3}};
        TileShape shape = shapeOf(tile);
        const std::optional<WornTile> found = asWornTile(shape);
        REQUIRE((found && found->wall == tile.wall && found->wear == tile.wear));
        shape[6] ^= 0x100;
        REQUIRE_FALSE(asWornTile(shape));
    }
}

TEST_CASE("Reach agrees with a search of one pixel at a time") {
    for (int round = 0; round < 28; ++round) {
        const std::string seed = test::seed(round);
        const int radius = 1 + round % CollisionDisc::maxRadius;
        CAPTURE(seed, radius);
        Random random(seed, "rubble");
        const PixelMask mask = test::rubble({6, 5}, {40, 40}, radius, random);
        const Reachability reach(mask, CollisionDisc(radius), {40, 40});
        const std::set<Pixel> expected = test::slowReach(mask, {40, 40}, radius);
        int differences = 0;
        forEachTile({96, 80}, [&](Tile at) {
            differences += reach.includes({at.x, at.y}) != expected.contains({at.x, at.y}) ? 1 : 0;
        });
        REQUIRE(differences == 0);
    }
}

TEST_CASE("A gap narrower than the body is no way through") {
    const auto passes = [](int gap) {
        const PixelMask mask =
            test::paintMask({4, 2}, [&](Pixel pixel) { return tileOf(pixel).x == 1 && pixel.y >= gap; });
        return Reachability(mask, CollisionDisc(4), {8, 8}).includes({56, 8});
    };
    CHECK(passes(9));
    CHECK_FALSE(passes(8));
}

TEST_CASE("Changing one tile of a mask changes no other and no copy") {
    PixelMask mask({3, 1});
    mask.setShape({1, 0}, openShape);
    mask.setShape({2, 0}, openShape);
    const PixelMask copy = mask;
    mask.set({3, 3}, false);
    mask.set({19, 3}, true);
    CHECK((!mask.solid({3, 3}) && mask.solid({19, 3}) && !mask.solid({35, 3}) && mask.solid({-13, 3})));
    CHECK((copy.shape({0, 0}) == solidShape && copy.shape({1, 0}) == openShape));
    CHECK((!mask.plainlyOpen({1, 0}) && mask.plainlyOpen({2, 0})));

    mask.setShape({2, 0}, mask.shape({1, 0}));
    mask.setShape({1, 0}, openShape);
    CHECK((!mask.solid({19, 3}) && mask.solid({35, 3})));
}

TEST_CASE("A ray ends where a walk of one pixel at a time does") {
    CAPTURE(test::seed());
    Random random(test::seed(), "rays");
    const PixelMask mask = test::rubble({12, 10}, {}, 3, random);
    PixelMask mixed(mask.size(), GENERATE(false, true));
    forEachTile(mask.size(), [&](Tile tile) {
        if (random.percent(95)) {
            mixed.setShape(tile, random.percent(70) ? openShape : mask.shape(tile));
        }
    });
    int differences = 0;
    for (int ray = 0; ray < 50'000; ++ray) {
        const int reach = 1 << random.below(8);
        const Pixel from{random.between(-8, 200), random.between(-8, 168)};
        const Pixel to = from + Pixel{random.between(-reach, reach), random.between(-reach, reach)};
        Pixel last = from;
        PixelLine(from, to).walk([&](Pixel pixel) {
            last = mixed.solid(pixel) ? last : pixel;
            return last == pixel;
        });
        differences += castRay(mixed, from, to) != last || rayArrives(mixed, from, to) != (last == to) ? 1 : 0;
    }
    CHECK(differences == 0);
}

TEST_CASE("A wall beside a tile is seen even where its rock bulges into that tile") {
    const PixelMask mask = test::paintMask({5, 3}, [](Pixel pixel) { return pixel.x >= 14 && pixel.x < 34; });
    const std::vector<Tile> seen = tilesInSight(mask, {0, 1}, CollisionDisc(4).roomIn(mask, {0, 1}), 80);
    CHECK(seen == std::vector<Tile>{{0, 0}, {0, 1}, {1, 1}, {0, 2}});
}

TEST_CASE("Sight stops at a diagonal wall one pixel thick and at the radius") {
    const PixelMask mask = test::paintMask({16, 16}, [](Pixel pixel) { return pixel.x + pixel.y == 100; });
    CHECK(SightTester(mask, {40, 40}, 80, 0).sees({20, 70}));
    CHECK_FALSE(SightTester(mask, {40, 40}, 80, 16).sees({61, 60}));
    CHECK(SightTester(mask, {100, 100}, 80, 16).sees({196, 100}));
    CHECK_FALSE(SightTester(mask, {100, 100}, 80, 16).sees({197, 100}));

    const std::vector<Tile> lit = tilesInSight(mask, {1, 1}, CollisionDisc(4).roomIn(mask, {1, 1}), 80);
    CHECK(std::ranges::find(lit, Tile{3, 3}) != lit.end());
    CHECK(std::ranges::all_of(lit, [](Tile tile) { return tile.x + tile.y <= 6; }));
}

} // namespace mazerace
