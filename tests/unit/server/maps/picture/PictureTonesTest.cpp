// Pictures as people share them: in any colours, and with whatever a screenshot puts round the maze.
#include "tests/support/Catch.hpp"
#include "tests/support/Seeds.hpp"
#include "tests/unit/server/maps/picture/Pictures.hpp"

namespace mazerace::test {
namespace {

constexpr int blockSide = 10;
constexpr int mazeCells = 7;
constexpr int mazeSide = (2 * mazeCells + 1) * blockSide;

struct Plan {
    Random random{seed(), "tones"};
    Rows rows = openMaze(mazeCells, random);
    Canvas plain = drawRows(rows, blockSide, blockSide);

    /// `wallAt` is given a block.
    template <typename WallAt>
    Canvas painted(const WallAt& wallAt, Colour floor = white) const {
        return canvasOf(plain.box().size(), [&](Place place) -> Colour {
            return plain[place] == black ? wallAt(place / blockSide) : floor;
        });
    }

    Canvas paintedIn(Colour wall, Colour floor = white) const {
        return painted([&](Place /*block*/) { return wall; }, floor);
    }

    void checkReadsAsPlain(const Canvas& canvas, const maps::ReadOptions& options = {}) const {
        CAPTURE(seed());
        const maps::Draft draft = readCanvas(canvas, options);
        REQUIRE(problemWith(draft).empty());
        CHECK(tilesOf(draft.mask) == rows);
        CHECK(routeOf(draft) == routeOf(readCanvas(plain)));
        CHECK(draft.coins.size() + draft.teleporters.size() + draft.lamps.size() == 0);
        CHECK(draft.doubts.empty());
    }
};

Canvas framed(Canvas canvas, std::initializer_list<std::pair<Colour, int>> layers) {
    for (const auto& [colour, width] : layers) {
        canvas = withMargin(canvas, {width, width}, {width, width}, colour);
    }
    return canvas;
}

} // namespace

TEST_CASE_METHOD(Plan, "Walls may be of any grey or colour, on any paper") {
    for (const Colour wall : {0xaaaaaaU, 0xe0e0e0U, 0xff0000U, 0x00c000U, 0xffd800U, 0x87cefaU, 0xffb6c1U}) {
        CAPTURE(wall);
        checkReadsAsPlain(paintedIn(wall));
        checkReadsAsPlain(framed(paintedIn(wall), {{white, 200}}));
    }
    checkReadsAsPlain(paintedIn(black, 0x606060));
    checkReadsAsPlain(framed(paintedIn(white, black), {{black, 25}}));
    checkReadsAsPlain(framed(paintedIn(0x2962ff, black), {{black, 25}}));
}

TEST_CASE_METHOD(Plan, "Walls may be of several tones") {
    constexpr Colour pale = 0xbbbbbb;
    const PixelBox inner{{1, 1}, {2 * mazeCells, 2 * mazeCells}};
    checkReadsAsPlain(painted([&](Place block) { return block.x % 2 + block.y % 2 == 0 ? 0x404040 : pale; }));
    checkReadsAsPlain(painted([&](Place block) { return inner.contains(block) ? pale : black; }));
    checkReadsAsPlain(painted([&](Place block) { return block.x < mazeCells ? pale : black; }));
}

TEST_CASE_METHOD(Plan, "A faint grid, a shaded floor or a solution is no wall") {
    const auto onFloor = [&](Colour colour, const auto& where) {
        return canvasOf(plain.box().size(),
                        [&](Place place) { return plain[place] == white && where(place) ? colour : plain[place]; });
    };
    checkReadsAsPlain(onFloor(0xc8c8c8, [](Place place) { return place.x % blockSide * (place.y % blockSide) == 0; }));
    checkReadsAsPlain(onFloor(0xc8c8c8, [](Place place) { return place.y > mazeSide / 2; }));
    for (const Colour line : {0xff0000U, 0xffff00U}) {
        checkReadsAsPlain(onFloor(line, [&](Place place) {
            const auto onMiddle = [](int at) { return at % (2 * blockSide) == 15; };
            return onMiddle(place.x) || onMiddle(place.y);
        }));
    }
}

TEST_CASE_METHOD(Plan, "A frame or a margin of any colour is left out") {
    for (const Colour wall : {black, Colour{0xaaaaaa}}) {
        CAPTURE(wall);
        const Canvas maze = paintedIn(wall);
        const Canvas screenshot = framed(maze, {{0x505050, 2}, {0xe6e6e6, 1}, {0x505050, 9}});
        checkReadsAsPlain(screenshot);
        checkReadsAsPlain(screenshot, {Place{27, 17}, Place{mazeSide - 3, mazeSide + 7}});
        checkReadsAsPlain(framed(maze, {{0xd0d0d0, 1}}));
        checkReadsAsPlain(framed(maze, {{white, 17}, {black, 1}, {white, 5}}));
        for (const Colour margin : {0xffd800U, 0x00c0c0U, 0x00a000U, 0x202860U}) {
            CAPTURE(margin);
            checkReadsAsPlain(withMargin(maze, {40, 0}, {40, 0}, margin));
            checkReadsAsPlain(framed(maze, {{margin, 23}}));
        }
    }
}

TEST_CASE_METHOD(Plan, "A start line, or a window's buttons, is no object") {
    for (const Colour colour : {0xffd800U, 0x00e0e0U, 0x0000ffU}) {
        CAPTURE(colour);
        Canvas canvas = framed(plain, {{white, 30}});
        paintBox(canvas, {30 + blockSide, 33}, {blockSide, 2}, colour);
        checkReadsAsPlain(canvas);
    }
    Canvas window = framed(plain, {{white, 30}});
    paintBox(window, {2, 2}, {6, 6}, 0xff5f57);
    paintBox(window, {10, 2}, {6, 6}, 0xfee02e);
    paintBox(window, {18, 2}, {6, 6}, 0x28c840);
    checkReadsAsPlain(window);
}

TEST_CASE("A green dot on pale green paper stays where it was drawn") {
    const Rows rows{"#########", "#  S    #", "# # ### #", "#  E    #", "#########"};
    const Canvas plain = drawRows(rows, 6, 6);
    const Canvas canvas =
        canvasOf(plain.box().size(), [&](Place at) { return plain[at] == white ? 0xa0c8a0 : plain[at]; });
    const maps::Draft draft = readCanvas(canvas);
    CHECK(draft.starts == std::vector{middleOf({3, 1})});
    CHECK(routeOf(draft) == 2);
}

TEST_CASE("A corridor that runs all round a closed maze is not taken for the paper inside a frame") {
    const Rows rows{"###########", "#S        #", "# ####### #", "# #E    # #",
                    "# ##### # #", "#        C#", "###########"};
    const maps::Draft draft = readCanvas(framed(drawRows(rows, 4, 4), {{white, 9}}));
    CHECK(draft.mask.size() == Tile{11, 7});
    CHECK(draft.coins.size() == 1);
    CHECK(routeOf(draft) == 16);
}

TEST_CASE_METHOD(Plan, "A maze with no way through is not mended by another reading of its tones") {
    CAPTURE(seed());
    symbolAt(rows, {1, 1}) = '#';
    symbolAt(rows, {1, 0}) = 'S';
    symbolAt(rows, sizeOf(rows) - Place{2, 1}) = 'E';
    for (const int margin : {0, 20}) {
        CHECK(!problemWithCanvas(framed(drawRows(rows, blockSide, blockSide), {{white, margin}})).empty());
    }
}

TEST_CASE_METHOD(Plan, "A reading that cannot be what was meant is doubted") {
    CAPTURE(seed());
    const PixelBox inner{{1, 1}, {2 * mazeCells, 2 * mazeCells}};
    const Canvas faint = painted([&](Place block) { return inner.contains(block) ? 0xfcfcfc : black; });
    const maps::Draft room = readCanvas(faint, {Place{15, 15}, Place{125, 125}});
    CHECK(problemWith(room).empty());
    CHECK(room.doubts == Rows{"it has next to no walls: if some are missing, draw them in black on white"});

    symbolAt(rows, {1, 2}) = symbolAt(rows, {4, 1}) = symbolAt(rows, {3, 2}) = '#';
    symbolAt(rows, {2, 1}) = ' ';
    const maps::Draft nook = readCanvas(drawRows(rows, blockSide, blockSide), {Place{15, 5}, Place{35, 15}});
    CHECK(nook.doubts == Rows{"racers can reach only a small part of it"});
}

} // namespace mazerace::test
