// Paint, lamps and thin walls on the ground. None of this needs a window.
#include "client/render/terrain/Terrain.hpp"

#include "client/core/scene/SceneBuilder.hpp"
#include "client/features/combat/AttackLook.hpp"
#include "client/features/pickups/PickupsLook.hpp"
#include "client/render/lighting/Lamps.hpp"
#include "client/ui/watch/FloorLayout.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Masks.hpp"

namespace mazerace::client {

TEST_CASE("paint that comes late takes the place of the theme on ground already drawn") {
    const Image theme({{}, {256, 320}}, {90, 90, 90});
    Terrain terrain(MazeTexturer(theme, 0));
    const auto maze = knownAllOver(test::paintMask({4, 4}, [](Pixel at) { return at.x >= 28; }));
    const auto board = std::make_shared<PaintedBoard>();
    board->palette[0] = 0x00c000;
    const auto texelAt = [&](Pixel at) {
        terrain.follow(maze, board);
        return terrain.chunksIn({at, at + Pixel{1, 1}}).at(0)->texels[at];
    };

    CHECK(texelAt({20, 20}).plain.r > 0);
    board->tiles[{1, 1}] = {};
    CHECK(texelAt({20, 20}).plain.r == 0);
    CHECK(texelAt({20, 20}).plain.g > 180);
    CHECK(texelAt({8, 8}).plain.r > 0);
    CHECK(texelAt({34, 20}).plain.r == 0); // Deeper in the wall than paint is sent for.

    // It is remembered in cold colours, and the wall differs from the floor though both are painted alike.
    const Rgba floor = texelAt({20, 20}).cold;
    CHECK(floor.b > floor.g);
    CHECK(texelAt({30, 20}).cold.b < floor.b * 3 / 4);
}

TEST_CASE("a lamp has its colour and reach, and a thing from a later release is not shown") {
    const View view;
    const std::vector<DrawnThing> things =
        drawnThings(traitsOf("race"), {{{98, kind::lamp, {}, Lamp{{}, 0x20c0ff, 3}.code()}}, {{99, 200}}}, view);
    REQUIRE(things.size() == 1);
    CHECK(things[0].look->fixture);
    CHECK(things[0].colour == solidColour(0x20c0ff));
    CHECK(things[0].lightRadius == 3 * tilePixels);
}

TEST_CASE("the last floor of a race ends at the treasure, but not that of the tutorial") {
    View view;
    view.stage.floorCount = 2;
    view.stage.floor = 1;
    CHECK(exitName(traitsOf("race"), view) == "exit");
    view.stage.floor = 2;
    CHECK(exitName(traitsOf("race"), view) == "treasure");
    CHECK(exitName(traitsOf("tutorial"), view) == "exit");
}

TEST_CASE("a lamp is dark until it is found, then kindles, and casts shadows") {
    Scene scene;
    scene.maze = knownAllOver(test::paintMask({8, 8}, [](Pixel at) { return at.x == 60 || at.y < 34; }));
    const Spot place = GENERATE(Spot{40, 40}, Spot{40, 30}); // The second is on the wall.
    scene.things = {{.thing = {70, kind::lamp, {}, Lamp{{}, 0xff0000, 4}.code()}, .centre = place}};
    const std::vector<DrawnThing> things = drawnThings(traitsOf("race"), scene.things, scene.view);
    Lamps lamps;
    const auto run = [&](float seen, float elapsed) {
        lamps.advance(scene, things, {{}, {128, 128}}, [&](Spot) { return seen; }, elapsed);
    };

    run(0, 1);
    CHECK(lamps.burning().empty());
    run(1, 0.016F);
    CHECK(lamps.burning().at(70).strength < 0.05F);
    run(1, 1);
    const Lamps::Burning& lamp = lamps.burning().at(70);
    CHECK(lamp.strength == 1);
    CHECK(lamp.pool.levels[{55, 50}] > 100);
    CHECK(lamp.pool.levels[{61, 50}] == 0);
}

TEST_CASE("light does not pass a slanting wall one pixel thick") {
    ShadowCaster sight;
    sight.cast(test::paintMask({4, 4}, [](Pixel at) { return at.x + at.y == 51; }), {20, 20}, 40);
    CHECK(sight.clear({24, 24}) > 0.9F);
    CHECK(sight.clear({27, 27}) == 0);
}

TEST_CASE("light fills the open, and has faded by the edge of what it reaches") {
    ShadowCaster sight;
    const Area room{{140, 140}, {180, 170}};
    sight.cast(test::paintMask({20, 20}, [&](Pixel at) { return !room.contains(at); }), {150, 160}, 112);
    REQUIRE(sight.reached().width() < sight.area().width() / 2);
    float dimmestFloor = 1;
    float brightestBeyond = 0;
    forEachPixel(sight.area(), [&](Pixel at) {
        dimmestFloor = std::min(dimmestFloor, room.contains(at) ? sight.clear(at) : 1);
        brightestBeyond = std::max(brightestBeyond, sight.reached().grown(-1).contains(at) ? 0 : sight.clear(at));
    });
    CHECK(dimmestFloor > 0.99F);
    CHECK(brightestBeyond == 0);
    CHECK(sight.clear({160, room.begin.y - 8}) > 0.99F); // A front face.
}

TEST_CASE("floor behind a thin wall is not remembered for having passed for wall") {
    const Image theme({{}, {256, 320}});
    Terrain terrain(MazeTexturer(theme, 0));
    const auto maze = std::make_shared<KnownMaze>(Tile{2, 1});
    maze->reveal({{0, 0}, test::paintMask({1, 1}, [](Pixel at) { return at.x >= 14; }).shape({0, 0})});
    terrain.follow(maze);
    ShadowCaster torch;
    torch.cast(maze->mask(), {8, 8}, 64);
    terrain.remember(torch);
    CHECK(terrain.seen({17, 8}) > 0);

    maze->reveal({{1, 0}, openShape});
    terrain.follow(maze);
    CHECK(terrain.seen({17, 8}) == 0);
}

TEST_CASE("the camera fits the torch, and maps the window back to the maze") {
    Camera camera;
    camera.fit({1280, 720}, false, 5 * tilePixels);
    CHECK(camera.zoom() == 4);
    camera.fit({1280, 720}, false, 7 * tilePixels);
    CHECK(camera.zoom() == 3);
    camera.jumpTo({100.3F, 57.8F});
    CHECK(magnitude((camera.toWindow({140, 20}) - camera.toWindow({})) / 3.0F - Float2(140, 20)) < 0.5F);
}

TEST_CASE("a warning covers what its attack can reach, and stops at a wall") {
    const PixelMask mask = test::paintMask({30, 30}, [](Pixel at) { return at.x >= 240; });
    SceneEnemy enemy{.feet = {200, 200}, .attack = Attack::Lunge, .facing = fullTurn / 2};
    const Move& lunge = moveOf(Attack::Lunge);
    CHECK(dangerZonesOf(enemy, mask).at(0).length == real(lunge.dashPixels()));
    CHECK(dangerZonesOf(enemy, mask).at(0).radius == real(lunge.reachPixels));
    enemy.facing = 0;
    CHECK(dangerZonesOf(enemy, mask).at(0).length == 39);
    enemy.attack = Attack::Ring;
    CHECK(std::ssize(dangerZonesOf(enemy, mask)) == moveOf(Attack::Ring).bolts);
}

TEST_CASE("every kind of enemy has a look of its own") {
    for (const Species& species : bestiary) {
        CHECK(enemyLookOf(species.kind).kind == species.kind);
    }
}

TEST_CASE("a map that dwarfs the other mazes gets most of the room, and they still fill their cells") {
    const std::vector<Float2> sizes{{8000, 8000}, {400, 400}, {400, 400}};
    const std::vector<Placement> placements = arrangeFloor(sizes, {0, 1, 2}, {950, 670}, 8);
    CHECK(sizes[0].x * placements[0].zoom > 600);
    CHECK(sizes[1].x * placements[1].zoom > 250);
}

} // namespace mazerace::client
