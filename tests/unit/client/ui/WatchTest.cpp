#include "client/look/words/WatchWording.hpp"
#include "client/ui/Canvas.hpp"
#include "client/ui/watch/Cameras.hpp"
#include "client/ui/watch/FloorLayout.hpp"
#include "client/ui/watch/FreeCamera.hpp"
#include "tests/support/Catch.hpp"

namespace mazerace::client {
namespace {

using Seats = std::vector<Seat>;

SpectatorScene raceOf(const Seats& bestFirst) {
    SpectatorScene spectatorScene;
    for (const Seat seat : bestFirst) {
        spectatorScene.racers.push_back({.seat = seat, .racer = {.name = fmt::format("Racer {}", seat)}, .maze = 0});
    }
    return spectatorScene;
}

Seats panesAfter(Cameras& cameras, const Seats& bestFirst, float seconds) {
    cameras.advance(raceOf(bestFirst), CameraKind::Split, seconds);
    Seats seats;
    std::ranges::transform(cameras.panes(), std::back_inserter(seats), &Cameras::Pane::seat);
    return seats;
}

TEST_CASE("a split screen shows the leaders, in panes that stay put") {
    Cameras cameras;
    CHECK(panesAfter(cameras, {5, 4, 3, 2, 1, 0}, 0) == Seats{5, 4, 3, 2});
    CHECK(panesAfter(cameras, {2, 3, 4, 5, 1, 0}, 10) == Seats{5, 4, 3, 2});
    CHECK(panesAfter(cameras, {0, 2, 3, 5, 4, 1}, 1) == Seats{5, 4, 3, 2});
    CHECK(panesAfter(cameras, {0, 2, 3, 5, 4, 1}, Cameras::paneHoldSeconds) == Seats{5, 0, 3, 2});
    CHECK(panesAfter(cameras, {0, 2, 5, 1}, 0) == Seats{5, 0, 1, 2});
    CHECK(panesAfter(cameras, {2}, 0) == Seats{2});
    CHECK(panesAfter(cameras, {}, 0).empty());
    CHECK(!cameras.subject());
}

TEST_CASE("a racer who is chosen into a pane keeps it, and is never in two") {
    const Seats order{0, 1, 2, 3, 4, 5};
    Cameras cameras;
    panesAfter(cameras, order, 0);
    cameras.choose(CameraKind::Split);
    cameras.pick(5);
    CHECK(panesAfter(cameras, order, 60) == Seats{0, 5, 2, 3});
    cameras.pick(3);
    CHECK(panesAfter(cameras, order, 60) == Seats{0, 3, 2, 5});
    cameras.step(raceOf(order), true);
    CHECK(panesAfter(cameras, order, 60) == Seats{0, 4, 2, 5});
}

TEST_CASE("following begins with the leader, and steps round everyone whatever the places") {
    Cameras cameras;
    SpectatorScene spectatorScene = raceOf({1, 2, 0});
    cameras.advance(spectatorScene, CameraKind::Floor, 0);
    Seats followed;
    for (const bool forwards : {true, true, true, true, false}) {
        cameras.step(spectatorScene, forwards);
        std::ranges::reverse(spectatorScene.racers);
        cameras.advance(spectatorScene, CameraKind::Floor, 1);
        followed.push_back(*cameras.subject());
    }
    CHECK(cameras.kind() == CameraKind::Follow);
    CHECK(followed == Seats{1, 2, 0, 1, 0});

    spectatorScene.racers.front().maze.reset();
    cameras.advance(spectatorScene, CameraKind::Floor, 1);
    CHECK(cameras.subject() == 2);
}

TEST_CASE("the director's caption says why, and following keeps its racer") {
    SpectatorScene spectatorScene = raceOf({0, 1});
    spectatorScene.directorChoice = DirectorChoice{1, DirectorChoice::Reason::Overtaking, 0};
    CHECK(reasonText(spectatorScene, *spectatorScene.directorChoice, spectatorScene.racers[1]) == "overtaking Racer 0");
    Cameras cameras;
    cameras.advance(spectatorScene, CameraKind::Director, 0);
    cameras.choose(CameraKind::Follow);
    cameras.advance(spectatorScene, CameraKind::Director, 0);
    CHECK(cameras.subject() == 1);
}

void checkFit(const std::vector<Float2>& sizes, const std::set<int>& busy, Float2 room) {
    std::vector<Box> boxes;
    float covered = 0;
    for (const Placement& placement : arrangeFloor(sizes, busy, room, 8)) {
        const Float2 size = sizes.at(boxes.size()) * placement.zoom;
        const Box box{placement.corner.x, placement.corner.y, size.x, size.y};
        CHECK(std::min(box.left, box.top) >= 0);
        CHECK(std::max(box.left + box.width - room.x, box.top + box.height - room.y) < 1);
        CHECK(std::ranges::none_of(boxes, [&](Box other) { return other.overlap(box).x * other.overlap(box).y > 0; }));
        CHECK(box.width > (sizes.size() <= 4 ? 0.15F : 0.08F) * std::min(room.x, room.y));
        covered += box.width * box.height;
        boxes.push_back(box);
    }
    CHECK(boxes.size() == sizes.size());
    CHECK(covered > 0.4F * room.x * room.y);
}

TEST_CASE("a floor's mazes fill the room without overlapping") {
    for (const Float2 room : {Float2(530, 560), Float2(950, 670), Float2(2000, 1000), Float2(500, 900)}) {
        for (std::size_t count = 1; count <= 8; ++count) {
            for (std::set<int> busy; busy.size() < count;) {
                busy.insert(static_cast<int>(count - busy.size()) - 1);
                CAPTURE(room.x, count, busy.size());
                checkFit(std::vector(count, Float2(560, 560)), busy, room);
            }
        }
    }
}

TEST_CASE("the room goes to the maze that is in use, a moment after the last racer has left another, and smoothly") {
    const Float2 room = GENERATE(Float2(530, 560), Float2(950, 670));
    SpectatorScene spectatorScene = raceOf({0, 1});
    spectatorScene.mazes.assign(3, {std::make_shared<KnownMaze>(Tile{21, 21}, false)});
    FloorLayout layout;
    const auto shareAfter = [&](std::size_t maze, float seconds, bool steady = false) {
        layout.advance(spectatorScene, room, 8, seconds, steady);
        const Float2 size = sizeOf(spectatorScene.mazes[maze]) * layout.mazes().at(maze).zoom;
        return size.x * size.y / (room.x * room.y);
    };
    CHECK(shareAfter(0, 0) > 0.6F);

    spectatorScene.racers[0].standing.finishSeconds = 9;
    spectatorScene.racers[1].maze = 2;
    const float small = shareAfter(2, 0, true);
    CHECK(shareAfter(2, 60, true) == small);
    const float growing = shareAfter(2, 0.02F);
    const float shared = shareAfter(2, FloorLayout::holdSeconds / 2);
    CHECK((small < growing && growing < (small + shared) / 2));
    CHECK(shareAfter(0, 0) > 0.2F);
    CHECK(shareAfter(2, FloorLayout::holdSeconds) > 0.6F);

    ++spectatorScene.cut;
    spectatorScene.racers[1].maze = 1;
    CHECK(shareAfter(1, 0) > 0.6F);
}

TEST_CASE("the free camera zooms about the pointer, and comes back to the whole floor") {
    const Float2 room(1000, 500);
    FreeCamera camera;
    const auto settled = [&] {
        camera.advance(8, 10);
        return camera.apply({}, room);
    };
    settled();
    camera.zoom(100, {0.25F, 0.5F});
    CHECK(settled().zoom == 8);
    CHECK(magnitude(settled().toWindow({250, 250}) - Float2(250, 250)) < 0.1F);

    camera.pan({100, 0});
    CHECK(settled().toWindow(room).x > room.x / 2);
    camera.zoom(0.01F, {0.9F, 0.1F});
    CHECK(settled().zoom == 1);
    CHECK(settled().corner == Float2());
}

} // namespace
} // namespace mazerace::client
