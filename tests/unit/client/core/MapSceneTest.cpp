// What the client makes of a map's paint, objects, thin walls and many coins.
#include "client/core/scene/MazeCache.hpp"
#include "client/core/scene/ResultsBuilder.hpp"
#include "client/core/scene/SceneBuilder.hpp"
#include "client/core/watch/RemainingDistance.hpp"
#include "common/maze/MaskDownsampling.hpp"
#include "common/replay/TrailPlacer.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/Masks.hpp"

namespace mazerace::client {
namespace {

protocol::Paint daub(int floor, Tile tile, bool first) {
    return {7, floor, first ? std::optional(PaintedBoard::Palette{}) : std::nullopt, {{tile, TilePaint{}}}};
}

std::shared_ptr<const PixelMask> openField(Tile size) {
    auto mask = std::make_shared<PixelMask>(size);
    forEachTile(size, [&](Tile tile) { mask->setShape(tile, openShape); });
    return mask;
}

} // namespace

TEST_CASE("paint shows on its own floor, from the next frame, and outlasts a rejoin") {
    MazeCache mazeCache;
    CHECK_FALSE(mazeCache.receive(daub(1, {0, 0}, false)));
    REQUIRE(mazeCache.receive(daub(1, {0, 0}, true)));
    CHECK(mazeCache.board(7, 2) == nullptr);
    const std::shared_ptr<const PaintedBoard> board = mazeCache.board(7, 1);
    REQUIRE(mazeCache.receive(daub(1, {1, 0}, false)));
    CHECK(board->tiles.size() == 1);

    CHECK(mazeCache.board(7, 1)->tiles.size() == 2);
    REQUIRE(mazeCache.receive(daub(1, {0, 0}, true)));
    CHECK(mazeCache.board(7, 1)->tiles.size() == 2);

    REQUIRE(mazeCache.receive(daub(2, {0, 0}, true)));
    CHECK(mazeCache.board(7, 1) == nullptr);
    CHECK(mazeCache.board(7, 2)->tiles.size() == 1);
    CHECK_FALSE(mazeCache.receive(daub(2, {0, 0}, false)));
}

TEST_CASE("a frame's walls do not change until the next frame is taken") {
    MazeCache mazeCache;
    const auto maze = std::make_shared<KnownMaze>(Tile{3, 1});
    const std::shared_ptr<const KnownMaze> shown = mazeCache.copyOf(maze);
    maze->reveal({{1, 0}, openShape, true});
    CHECK_FALSE(shown->knows({1, 0}));
    CHECK(mazeCache.copyOf(maze) == shown);
    CHECK(shown->recalled({1, 0}));
    CHECK(shown->mask().shape({1, 0}) == openShape);
}

TEST_CASE("tiles whose paint never came are sketched in the board's floor and wall colours") {
    const PixelMask mask = test::paintMask({2, 1}, [](Pixel at) { return at.y < 1 || at.x > 20; });
    PaintedBoard board;
    board.tiles[{0, 0}].fill(5);
    std::fill_n(board.tiles[{0, 0}].begin(), tilePixels, 9);
    const TilePaint sketch = sketchedIn(board, mask)->tiles.at({1, 0});
    CHECK(sketch[tilePixels] == 5);
    CHECK(sketch.back() == 9);
}

TEST_CASE("a trail keeps to its own side of a thin wall, and a coarse picture keeps the wall") {
    const auto mask = std::make_shared<const PixelMask>(test::paintMask({6, 3}, [](Pixel at) { return at.y == 23; }));
    replay::TrailPlacer tracer({mask}, {{.bodyRadiusPixels = 4}});
    for (const int row : {0, 2}) { // Only the last step tells which side it was.
        const Trail trail{{0, 0, {1, 1}}, {0, 0, {2, 1}}, {0, 0, {3, 1}}, {0, 0, {3, row}}};
        for (const Pixel place : tracer.trace(trail)) {
            CHECK(test::discFits(*mask, place, 4));
            CHECK((place.y < 23) == (row == 0));
        }
    }
    CHECK(mask->solid(sampleAt(*mask, {4, 20}, 8)));
    CHECK(sampleAt(*mask, {4, 12}, 8) == Pixel{4, 12});
}

TEST_CASE("the distance left goes by the coins on the way, however many there are and however vast the maze") {
    const Tile size = GENERATE(Tile{40, 20}, Tile{400, 120});
    RemainingDistance distances({openField(size)}, {.tuning = {{.bodyRadiusPixels = 4}}, .mazes = {{.size = size}}});
    SpectatorView spectatorView{.stage = {.quota = 1}, .runners = {{0, Transform{0, centreOf(Tile{})}}}};
    const auto add = [&](ThingKind kind, Tile tile) {
        spectatorView.props.push_back(
            {0, {maxSeats + static_cast<int>(spectatorView.props.size()), kind, centreOf(tile)}});
    };
    add(kind::exit, {30, 0});
    for (int x = 0; x < 20; ++x) {
        add(kind::coin, {x, 19});
    }
    add(kind::coin, {10, 1});

    for (int frame = 0; frame < 20; ++frame) {
        distances.work(spectatorView);
    }
    CHECK(distances.left(spectatorView, spectatorView.runners[0]) == 32);
}

} // namespace mazerace::client
