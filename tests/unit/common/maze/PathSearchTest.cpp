#include "common/maze/search/PathSearch.hpp"

#include "tests/support/Catch.hpp"
#include "tests/support/Masks.hpp"
#include "tests/support/Seeds.hpp"

#include <cmath>
#include <numbers>

namespace mazerace {
namespace {

constexpr double noPath = 1e9;

/// Relaxes every move of a grid until nothing changes.
Grid<double> slowLengths(const PixelMask& mask, Tile from) {
    Grid<double> lengths(mask.size(), noPath);
    lengths[from] = 0;
    for (bool changed = true; std::exchange(changed, false);) {
        forEachTile(mask.size(), [&](Tile tile) {
            forEachTile({3, 3}, [&](Tile cell) {
                const Tile step = cell - Tile{1, 1};
                const double length = lengths[tile] + (step.x != 0 && step.y != 0 ? std::numbers::sqrt2 : 1);
                if (test::isFloor(mask, tile + step) && test::isFloor(mask, tile + Tile{step.x, 0}) &&
                    test::isFloor(mask, tile + Tile{0, step.y}) && length < lengths[tile + step] - 1e-9) {
                    lengths[tile + step] = length;
                    changed = true;
                }
            });
        });
    }
    return lengths;
}

} // namespace

TEST_CASE("A path is as short as any and there is none only where there is no way") {
    std::array<int, 2> outcomes{};
    for (int round = 0; round < 30; ++round) {
        CAPTURE(test::seed(round));
        Random random(test::seed(round), "blocks");
        PixelMask mask({14, 12});
        forEachTile(mask.size(), [&](Tile tile) { mask.setShape(tile, random.percent(30) ? solidShape : openShape); });
        const Tile from{7, 6};
        mask.setShape(from, openShape);
        const Grid<double> expected = slowLengths(mask, from);

        NavGraph ways(mask, CollisionDisc(4));
        PathSearch search(ways);
        forEachTile(mask.size(), [&](Tile to) {
            if (const std::optional<Patch> goal = ways.mainPatch(to)) {
                const std::optional<Path> path = search.find(ways.mainPatch(from).value(), *goal);
                ++outcomes.at(path ? 1 : 0);
                REQUIRE(std::abs((path ? static_cast<double>(path->length) / Path::sideLength : noPath) -
                                 expected[to]) < 1e-6);
                REQUIRE((!path || (ways.tileOf(path->patches.front()) == from && path->patches.back() == *goal)));
            }
        });
    }
    CHECK((outcomes[0] > 0 && outcomes[1] > 0));
}

TEST_CASE("A path goes round a wall that is one pixel thick") {
    const PixelMask mask = test::paintMask({3, 4}, [](Pixel pixel) { return pixel.x == 24 && pixel.y < 48; });
    NavGraph ways(mask, CollisionDisc(4));
    const Path path = PathSearch(ways).find(ways.patchAt({17, 8}).value(), ways.patchAt({30, 8}).value()).value();
    CHECK(path.length == 6 * Path::sideLength);
}

} // namespace mazerace
