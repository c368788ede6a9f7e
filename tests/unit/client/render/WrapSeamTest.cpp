// Light and memory at the seam of a maze that wraps. None of this needs a window.
#include "client/look/terrain/WrapSeam.hpp"

#include "client/render/terrain/Terrain.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Masks.hpp"

namespace mazerace::client {
namespace {

constexpr Tile cylinderTiles{12, 5};
constexpr int cylinderWidth = cylinderTiles.x * tilePixels;

/// One tunnel all the way round, with a pillar `pillar` pixels from the left edge.
PixelMask cylinder(int pillar) {
    PixelMask mask = test::paintMask(cylinderTiles, [&](Pixel at) {
        return at.y < 16 || at.y >= 64 || (at.x >= pillar && at.x < pillar + 6 && at.y >= 36 && at.y < 44);
    });
    mask.joinEdges();
    return mask;
}

} // namespace

TEST_CASE("light and shadow cross the seam as they would cross anywhere else") {
    ShadowCaster atSeam;
    atSeam.cast(cylinder(10), {cylinderWidth - 20, 40}, 64);
    ShadowCaster inMiddle;
    inMiddle.cast(cylinder(110), {80, 40}, 64);

    const Pixel apart{cylinderWidth - 100, 0};
    int differing = 0;
    forEachPixel(inMiddle.area(), [&](Pixel at) {
        differing += std::abs(inMiddle.visibility(at) - atSeam.visibility(at + apart)) > 0.001F ? 1 : 0;
    });
    CHECK(differing == 0);
    CHECK(atSeam.visibility({cylinderWidth + 4, 40}) > 0.9F);
    CHECK(atSeam.visibility({cylinderWidth + 24, 40}) < 0.1F);
}

TEST_CASE("ground that was lit through the seam is remembered on the far side") {
    const Image theme({{}, {256, 320}});
    Terrain terrain(MazeTexturer(theme, 0));
    const PixelMask mask = cylinder(100);
    const auto maze = std::make_shared<KnownMaze>(cylinderTiles, true);
    forEachTile(cylinderTiles, [&](Tile tile) { maze->reveal({tile, mask.shape(tile)}); });
    terrain.follow(maze);
    ShadowCaster torch;
    torch.cast(maze->mask(), {cylinderWidth - 10, 40}, 48);
    terrain.remember(torch);

    CHECK(terrain.seen({8, 40}) > 0.9F);
    CHECK(terrain.seen({cylinderWidth + 8, 40}) == terrain.seen({8, 40}));
    CHECK(terrain.seen({60, 40}) == 0);
}

TEST_CASE("a view of any width is cut into parts that cover it once") {
    const Lap lap{cylinderTiles.x};
    const int left = GENERATE(-500, -cylinderWidth, -1, 0, 150);
    const int width = GENERATE(1, cylinderWidth, 700);
    int next = left;
    forEachLap(lap, {{left, 0}, {left + width, 1}}, [&](Area part, Pixel shift) {
        CHECK(part.begin.x >= 0);
        CHECK(part.end.x <= cylinderWidth);
        CHECK(std::exchange(next, part.end.x + shift.x) == part.begin.x + shift.x);
    });
    CHECK(next == left + width);
}

} // namespace mazerace::client
