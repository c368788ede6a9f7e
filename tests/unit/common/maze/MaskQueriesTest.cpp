// The quick ways to ask the mask, against the plain ones.
#include "common/maze/LineOfSight.hpp"
#include "common/maze/PixelLine.hpp"
#include "common/maze/search/DistanceField.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Masks.hpp"
#include "tests/support/Seeds.hpp"

namespace mazerace {
namespace {

constexpr Tile rubbleSize{8, 8};
constexpr Pixel clearing{60, 60};

/// Some are outside the mask.
Pixel anyPixel(Random& random) {
    return {random.between(-10, 138), random.between(-10, 138)};
}

} // namespace

TEST_CASE("A line's pixels share edges, end at its end, and can each be found without walking") {
    CAPTURE(test::seed());
    Random random(test::seed(), "lines");
    for (int round = 0; round < 500; ++round) {
        const Pixel from = anyPixel(random);
        const Pixel to = from + (anyPixel(random) - clearing) / (1 + round % 20);
        const PixelLine line(from, to);
        Pixel last = from;
        int count = 0;
        line.walk([&](Pixel pixel) {
            REQUIRE(lengthSquared(pixel - std::exchange(last, pixel)) == 1);
            REQUIRE(line.after(++count) == pixel);
            return true;
        });
        REQUIRE(last == to);
    }
}

TEST_CASE("Rays and footprints meet just the walls that a look at each pixel finds") {
    CAPTURE(test::seed());
    Random random(test::seed(), "rays");
    const PixelMask mask = test::rubble(rubbleSize, clearing, 5, random);
    int arrived = 0;
    for (int round = 0; round < 4000; ++round) {
        const Pixel from = anyPixel(random);
        const Pixel to = anyPixel(random);
        Pixel last = from;
        PixelLine(from, to).walk([&](Pixel pixel) {
            last = mask.solid(pixel) ? last : pixel;
            return last == pixel;
        });
        REQUIRE(castRay(mask, from, to) == last);
        REQUIRE(rayArrives(mask, from, to) == (last == to));
        arrived += last == to ? 1 : 0;

        const int radius = round % (CollisionDisc::maxRadius + 1);
        REQUIRE(CollisionDisc(radius).fits(mask, from) == test::discFits(mask, from, radius));
    }
    CHECK(arrived > 500);
    CHECK(arrived < 3500);
}

TEST_CASE("A step field agrees with a search, on each side of a wall that divides a tile") {
    CAPTURE(test::seed());
    Random random(test::seed(), "fields");
    const CollisionDisc body(2);
    const PixelMask mask = test::rubble(rubbleSize, clearing, body.radius(), random);
    const DistanceField field(mask, body, clearing);
    NavGraph ways(mask, body);
    const NavGraph::Steps steps = ways.stepsFrom(clearing);
    int divided = 0;
    forEachTile(rubbleSize * tilePixels, [&](Tile at) {
        if (const Pixel pixel{at.x, at.y}; ways.canStand(pixel)) {
            REQUIRE(field.stepsFrom(pixel).value_or(NavGraph::unreachable) == ways.stepsAt(steps, pixel));
            divided += ways.patchCount(tileOf(pixel)) > 1 ? 1 : 0;
        }
    });
    CHECK(divided > 0);
}

} // namespace mazerace
