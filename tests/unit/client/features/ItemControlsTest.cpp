// The item button, a wisp's view, and light that passes through walls. None of this needs a window.
#include "client/features/items/ItemControls.hpp"

#include "client/core/scene/SceneBuilder.hpp"
#include "client/render/terrain/Terrain.hpp"
#include "common/features/items/Components.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Masks.hpp"

namespace mazerace::client {
namespace {

struct ItemPlayer {
    /// One frame. Returns how many orders it gave.
    std::size_t next(const std::vector<Command>& commands = {}, bool inPlay = true) {
        const std::optional<HandsWanted> wanted = controls.read({.commands = commands}, {&settings}, inPlay);
        if (frame.spectatorScene) {
            controls.readWhileWatching({.commands = commands}, {&settings});
        }
        frame = given;
        controls.prepare(frame);
        return wanted ? wanted->orders.size() : 0;
    }

    Settings settings;
    ItemControls controls;
    ClientFrame given{.scene = Scene{.phase = Scene::Phase::Racing}};
    ClientFrame frame;
};

const Command spaceBar{.kind = Command::Kind::Confirm, .key = "space"};

} // namespace

TEST_CASE("the item button is the fire key, wherever that is bound, or a pad's button for healing") {
    ItemPlayer player;
    CHECK(player.next({spaceBar}) == 1);
    CHECK(player.next() == 0);
    CHECK(player.next({{.device = Device::Gamepad, .button = "a"}}) == 1);
    REQUIRE(rebind(player.settings.keys, "fire", 0, "x"));
    CHECK(player.next({spaceBar}) == 0);
    CHECK(player.next({{.key = "x"}}) == 1);
    CHECK(player.next({{.key = "x", .repeated = true}}) == 0);
}

TEST_CASE("a finisher flies in the race and in its tutorial, if items are on") {
    const ModeTraits& mode = traitsOf(GENERATE("race", "tutorial"));
    mazerace::Stage stage{.endsAt = 1000};
    CHECK_FALSE(fliesAt(mode, {.finishedAt = 100}, stage, 500));
    stage.shared.set(items::GemHolders{.seats = {Event::nobody}});
    CHECK(fliesAt(mode, {.finishedAt = 100}, stage, 500));
}

TEST_CASE("a press while the item rolls waits for it, unless a menu opens") {
    const bool menu = GENERATE(false, true);
    ItemPlayer player;
    player.given.scene->view.own.set(items::Pocket{items::Kind::Rolling, 36});
    player.next();
    CHECK(player.next({spaceBar}) == 0);
    player.given.scene->view.own.set(items::Pocket{items::Kind::Boots});
    CHECK(player.next({}, !menu) == 0);
    CHECK(player.next() == (menu ? 0 : 1));
    CHECK(player.next() == 0);
}

TEST_CASE("a wisp sees the whole of its maze, and can watch the race instead") {
    ItemPlayer player;
    player.given.scene->finished = player.given.scene->self.flying = true;
    const auto maze = knownAllOver(test::paintMask({4, 4}, [](Pixel /*at*/) { return false; }));
    player.given.spectatorScene =
        SpectatorScene{.mazes = {{maze}, {}},
                       .racers = {{.seat = 1, .racer = {.name = "Ada"}, .maze = 0, .inMaze = true},
                                  {.seat = 2, .maze = 1, .inMaze = true}}};
    player.next();
    CHECK_FALSE(player.frame.spectatorScene);
    CHECK(player.frame.scene->maze == maze);
    REQUIRE(player.frame.scene->rivals.size() == 1);
    CHECK(player.frame.scene->rivals[0].name == "Ada");

    player.next({{Command::Kind::Next}});
    player.next({}, false);
    CHECK(player.frame.spectatorScene);
    CHECK(player.next({spaceBar}, false) == 0);
    CHECK_FALSE(player.frame.spectatorScene);
}

TEST_CASE("a flood uncovers the ground behind walls, but no tile that is not known") {
    const Image theme({{}, {256, 320}});
    Terrain terrain(MazeTexturer(theme, 0));
    const PixelMask mask = test::paintMask({12, 4}, [](Pixel at) { return at.x / tilePixels == 2; });
    const auto maze = std::make_shared<KnownMaze>(mask.size());
    forEachTile({12, 2}, [&](Tile tile) { maze->reveal({tile, mask.shape(tile)}); });
    terrain.follow(maze);
    terrain.remember(WallPiercingLight{.centre = {24, 24}, .radius = 80, .strength = 1});

    CHECK(terrain.seen({56, 24}) == 1);
    CHECK(terrain.seen({56, 40}) == 0);
    CHECK(terrain.seen({110, 24}) == 0);
}

} // namespace mazerace::client
