#include "common/maze/search/NavGraph.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Seeds.hpp"
#include "tests/unit/server/maps/picture/Pictures.hpp"

#include <fmt/core.h>

#include <cmath>

namespace mazerace::test {
namespace {

/// Of a perfect maze from openMaze(), in blocks, by the text reader.
int trueRoute(Rows rows) {
    symbolAt(rows, {1, 0}) = 'S';
    symbolAt(rows, sizeOf(rows) - Place{2, 1}) = 'E';
    std::string text;
    for (const std::string& row : rows) {
        text += row + '\n';
    }
    return routeOf(readMap(text).value());
}

/// Pixels of the mask to one of the picture.
double scaleOf(const maps::Draft& draft) {
    const int across = cornerOf(draft.mask.size()).x - 2 * tilePixels;
    return 1.0 * across / (draft.placeOf({across, 1}).x - draft.placeOf({0, 1}).x);
}

/// Whether a single pixel could get from the start to the exit.
bool leaks(const maps::Draft& draft) {
    NavGraph ways(draft.mask, CollisionDisc(0));
    return ways.stepsAt(ways.stepsFrom(draft.starts.at(0)), draft.exits.at(0)) != NavGraph::unreachable;
}

/// Four thin rings, each with a gate opposite the last one's. The outermost has one at the top and one at the bottom,
/// and a bar lies across the first corridor on both sides, so the way between them goes further in.
struct Rings {
    double corridor = 0;
    double wall = 0;
    double lobes = 0; ///< How far the outline is from round.
    bool gated = true;

    int side() const { return static_cast<int>((corridor + wall) * 11 * (1 + lobes)) + 6; }

    Canvas draw() const {
        return smoothCanvasOf({side(), side()}, [&](double x, double y) {
            x -= side() / 2.0;
            y -= side() / 2.0;
            const double pitch = corridor + wall;
            const double radius =
                std::sqrt(x * x + y * y) / (lobes > 0 ? 1 + lobes * std::cos(6 * std::atan2(y, x)) : 1);
            const auto ring = std::lround(radius / pitch);
            const bool onRing =
                ring >= 2 && ring <= 5 && std::abs(radius - static_cast<double>(ring) * pitch) < wall / 2;
            const bool gate =
                std::abs(x) < corridor / 2 && (ring == 5 || (gated && (ring == 4 || (ring == 3) == (y < 0))));
            const bool bar = std::abs(y) < wall / 2 && radius > 4 * pitch && radius < 5 * pitch;
            return (onRing && !gate) || bar ? black : white;
        });
    }
};

} // namespace

TEST_CASE("A maze of blocks becomes a tile a block, whatever their size and the margin") {
    for (const int block : {1, 2, 3, 5, 7, 10, 16, 17, 33, 100}) {
        CAPTURE(block, seed(block));
        Random random(seed(block), "blocks");
        const Rows rows = openMaze(block > 20 ? 3 : 7, random);
        const Canvas bare = drawRows(rows, block, block);
        const Place before{random.between(0, 40), random.between(1, 40)};
        for (const Place margin : {Place{}, before}) {
            const maps::Draft draft = readCanvas(withMargin(bare, margin, {margin.y, margin.x}));
            CHECK(tilesOf(draft.mask) == rows);
            CHECK(draft.starts == std::vector{middleOf({1, 0})});
            CHECK(routeOf(draft) == trueRoute(rows));
            CHECK(draft.placeOf(middleOf({3, 1})) == margin + Place{3 * block + block / 2, block + block / 2});
        }
    }
}

TEST_CASE("Blocks are found inside a black border of any thickness") {
    const Rows rows{"#######", "#S#   #", "# # # #", "#   #E#", "#######"};
    const maps::Draft draft = readCanvas(withMargin(drawRows(rows, 10, 10), {3, 0}, {0, 7}, black));
    CHECK(tilesOf(draft.mask) == Rows{"########", "## #   #", "## # # #", "##   # #", "########", "########"});
    CHECK(routeOf(draft) == 10);
}

TEST_CASE("Corridors of 1 to 100 pixels fit a racer, and thin walls stay whole") {
    for (const int corridor : {1, 2, 3, 4, 6, 8, 9, 12, 14, 15, 20, 24, 25, 37, 64, 100}) {
        for (const int wall : {1, 2 + corridor / 4}) {
            CAPTURE(corridor, wall, seed(corridor));
            Random random(seed(corridor), "widths");
            Rows rows = openMaze(corridor > 30 ? 4 : 6, random);
            const maps::Draft draft = readCanvas(withMargin(drawRows(rows, corridor, wall), {9, 4}, {30, 11}));
            CHECK(problemWith(draft).empty());
            CHECK(scaleOf(draft) * corridor > 14);
            CHECK(scaleOf(draft) * corridor < 25);

            symbolAt(rows, {2, 1}) = symbolAt(rows, {1, 2}) = '#';
            symbolAt(rows, {1, 1}) = 'S';
            CHECK(!leaks(readCanvas(
                withMargin(drawRows(rows, corridor, wall), {9, 4}, {30, 11}),
                {.exit = Place{9, 4} + drawRows(rows, corridor, wall).box().size() - Place{wall + 1, wall + 1}})));
        }
    }
}

TEST_CASE("Round and lobed mazes are entered at their openings, and cannot be walked round") {
    for (const double corridor : {4.0, 7.5, 27.0}) {
        for (const double lobes : {0.0, 0.12}) {
            for (const double wall : {1.0, corridor / 2}) {
                CAPTURE(corridor, lobes, wall);
                const Rings rings{corridor, wall + 2 * lobes, lobes};
                const int middle = rings.side() / 2;
                const Canvas canvas = rings.draw();
                const maps::Draft draft = readCanvas(canvas);
                REQUIRE(problemWith(draft).empty());
                CHECK(std::abs(draft.placeOf(draft.starts[0]).x - middle) < corridor / 2);
                CHECK(draft.placeOf(draft.starts[0]).y < middle / 2);
                CHECK(scaleOf(draft) * corridor > 12);
                CHECK(scaleOf(draft) * corridor < 30);

                const maps::ReadOptions corners{Place{0, 0}, Place{0, rings.side() - 1}};
                CHECK(routeOf(readCanvas(canvas, corners)) == routeOf(draft));
                CHECK(!leaks(readCanvas(Rings{corridor, rings.wall, lobes, false}.draw(), corners)));
            }
        }
    }
}

TEST_CASE("An enlarged curve is smoother than the pixels that it was drawn in") {
    const Rings rings{4, 3};
    const maps::Draft draft = readCanvas(rings.draw());
    REQUIRE(scaleOf(draft) > 3.5);

    // The heart is a circle. Squares of the picture's pixels would stray from it by over two of the mask's each way.
    std::vector<Pixel> rim;
    Pixel sum;
    forEachTile({cornerOf(draft.mask.size()).x, cornerOf(draft.mask.size()).y}, [&](Tile at) {
        const Pixel pixel{at.x, at.y};
        const Place place = draft.placeOf(pixel) - Place{rings.side(), rings.side()} / 2;
        if (within(place, {}, 14) && std::abs(place.x) > 4 && !draft.mask.solid(pixel) &&
            (draft.mask.solid(pixel + Pixel{1, 0}) || draft.mask.solid(pixel - Pixel{1, 0}))) {
            rim.push_back(pixel);
            sum = sum + pixel;
        }
    });
    REQUIRE(rim.size() > 100);
    std::vector<double> radii;
    for (const Pixel pixel : rim) {
        const auto count = static_cast<double>(rim.size());
        radii.push_back(std::hypot(pixel.x - sum.x / count, pixel.y - sum.y / count));
    }
    CHECK(std::ranges::max(radii) - std::ranges::min(radii) < 2.5);
}

TEST_CASE("A title, specks and a great hall do not change the scale") {
    CAPTURE(seed());
    Random random(seed(), "clutter");
    Rows rows = openMaze(9, random);
    forEachPlace({{5, 5}, {14, 14}}, [&](Place place) { symbolAt(rows, place) = ' '; });
    Canvas canvas = withMargin(drawRows(rows, 12, 12), {60, 90}, {60, 60});
    for (int stroke = 0; stroke < 80; ++stroke) {
        paintBox(canvas, {10 + 4 * stroke, 50}, {2, 25}, black);
    }
    for (int speck = 0; speck < 30; ++speck) {
        canvas[{random.below(55), 80 + random.below(250)}] = black;
    }
    canvas[{60 + 18, 90 + 18}] = black;
    CHECK(tilesOf(readCanvas(canvas).mask) == rows);
    CHECK(routeOf(readCanvas(canvas)) == trueRoute(rows));
}

TEST_CASE("A narrower passage enlarges the map a little, and a pinch is an error") {
    const auto pinched = [](int gap) {
        Canvas canvas = drawRows({"#########", "#S      #", "####### #", "#E      #", "#########"}, 41, 7);
        paintBox(canvas, {100, 7}, {5, 41 - gap}, black);
        return canvas;
    };
    CHECK(problemWithCanvas(pinched(16)).empty());
    CHECK(scaleOf(readCanvas(pinched(16))) > 1.2 * scaleOf(readCanvas(pinched(36))));

    const std::string problem = problemWithCanvas(pinched(7));
    CAPTURE(problem);
    bool namesTheGap = false;
    forEachPlace({{94, 41}, {111, 48}}, [&](Place gap) {
        namesTheGap = namesTheGap || problem == fmt::format("the exit at 27,75 cannot be reached: the gap at {},{} is "
                                                            "too narrow",
                                                            gap.x, gap.y);
    });
    CHECK(namesTheGap);
}

TEST_CASE("Each coloured blob is one object, and is floor") {
    const Rows rows{"#########", "#S C#C L#", "# ### # #", "#C T  #E#", "#########"};
    for (const int block : {1, 6}) {
        const maps::Draft draft = readCanvas(drawRows(rows, block, block));
        CHECK(tilesOf(draft.mask) == Rows{"#########", "#   #   #", "# ### # #", "#     # #", "#########"});
        CHECK(draft.starts == std::vector{middleOf({1, 1})});
        CHECK(draft.exits == std::vector{middleOf({7, 3})});
        CHECK(draft.coins == std::vector{middleOf({3, 1}), middleOf({5, 1}), middleOf({1, 3})});
        CHECK(draft.teleporters == std::vector{middleOf({3, 3})});
        CHECK(draft.lamps == std::vector{Lamp{middleOf({7, 1})}});
    }
}

TEST_CASE("Marks may be in a paint program's own colours, soft-edged, and of any size") {
    using Palette = std::array<Colour, 4>;
    for (const Palette& palette :
         {Palette{0x22b14c, 0xed1c24, 0xfff200, 0xa349a4}, Palette{0x008000, 0x880015, 0xffc90e, 0xe040fb},
          Palette{0x90ee90, 0xff6060, 0xffff80, 0xff80ff}}) {
        for (const double radius : {1.2, 5.0, 15.0}) {
            CAPTURE(palette[0], radius);
            const maps::Draft draft = readCanvas(smoothCanvasOf({300, 50}, [&](double x, double y) -> Colour {
                if (std::hypot(std::fmod(x, 75) - 37.5, y - 25.5) < radius) {
                    return palette.at(static_cast<std::size_t>(x / 75));
                }
                return std::abs(x - 150) < 143.3 && std::abs(y - 25.5) < 17.3 ? 0xfff8e7 : 0x202838;
            }));
            CHECK(problemWith(draft).empty());
            const auto placesOf = [&](const std::vector<Pixel>& pixels) {
                std::vector<Place> places(pixels.size());
                std::ranges::transform(pixels, places.begin(), draft.placeOf);
                return places;
            };
            CHECK(placesOf(draft.starts) == std::vector{Place{37, 25}});
            CHECK(placesOf(draft.exits) == std::vector{Place{112, 25}});
            CHECK(placesOf(draft.coins) == std::vector{Place{187, 25}});
            CHECK(placesOf(draft.teleporters) == std::vector{Place{262, 25}});
        }
    }
}

TEST_CASE("A mark of one pixel beside a wall survives shrinking") {
    Canvas canvas = drawRows({"#####", "#   #", "### #", "#   #", "#####"}, 90, 3);
    canvas[{3, 3}] = 0x00ff00;
    canvas[{3, 96}] = 0xff0000;
    CHECK(routeOf(readCanvas(canvas)) >= 3);
}

TEST_CASE("Green walls on yellow paper are not marks") {
    CAPTURE(seed());
    Random random(seed(), "paints");
    const Rows rows = openMaze(5, random);
    const Canvas plain = drawRows(rows, 3, 3);
    const maps::Draft draft = readCanvas(canvasOf(
        plain.box().size(), [&](Place place) -> Colour { return plain[place] == black ? 0x008000 : 0xffff60; }));
    CHECK(tilesOf(draft.mask) == rows);
    CHECK(routeOf(draft) == trueRoute(rows));
}

TEST_CASE("The ends come from the flags, else the marks, else the openings") {
    const auto ends = [](const Rows& rows, const maps::ReadOptions& options = {}) {
        const Result<maps::Draft> draft = readMap(pngOf(withMargin(drawRows(rows, 1, 1), {10, 10}, {5, 5})), options);
        if (const std::string problem = problemWith(draft); !problem.empty()) {
            return problem;
        }
        const Place start = draft->placeOf(draft->starts[0]);
        const Place exit = draft->placeOf(draft->exits[0]);
        return fmt::format("{},{} to {},{}", start.x, start.y, exit.x, exit.y);
    };
    const Rows two{"##### #", "#     #", "# #####", "#     #", "# #####"};
    CHECK(ends(two) == "15,10 to 11,14");
    CHECK(ends({"#######", "  #    ", "# # ###", "#     #", "#######"}) == "10,11 to 16,11");
    CHECK(ends({"##### #", "#     #", "# #####", "#    S#", "#######"}) == "15,13 to 15,10");
    CHECK(ends({"#####E#", "#     #", "# #####", "#     #", "# #####"}) == "11,14 to 15,10");
    CHECK(ends({"#######", "#    S#", "# #####", "#    E#", "#######"}, {.exit = Place{11, 12}}) == "15,11 to 11,12");
    CHECK(ends(two, {.start = Place{0, 19}}) == "11,14 to 15,10");

    CHECK(ends({"#######", "#     #", "# #####", "#     #", "#######"}) ==
          "it has no start: its outer wall has no opening, so mark it in green, or give --start X,Y");
    CHECK(ends({"##### #", "#     #", "# #####", "#      ", "# #####"}) ==
          "it has no start: its outer wall has 3 openings (at 15,10 and 16,13 and 11,14), so mark it in green, or give "
          "--start X,Y");
    CHECK(ends({"##### #", "#     #", "#######", "#     #", "# #####"})
              .starts_with("the exit at 11,14 cannot be reached"));
    CHECK(ends({"#######", "#    S#", "# #####", "#     #", "#######"}, {.exit = Place{1, 1}}) ==
          "the exit at 1,1 is outside the maze, and its outer wall has no opening");
    CHECK(ends(two, {.start = Place{13, 12}, .exit = Place{11, 14}}) == "the start at 13,12 is in a wall");
    CHECK(ends(two, {.exit = Place{22, 3}}) == "--exit 22,3 is outside the picture, which is 22 by 20 pixels");
    CHECK(ends(two, {.walls = "stone"}).starts_with("--walls does not go with a picture"));
}

TEST_CASE("The margin in the crook of an L is no shortcut") {
    const Rows rows{"#######      ", "#     #      ", "# ###        ", "# # # #      ",
                    "# # ###      ", "# #   #      ", "# # # ##### #", "#   #       #",
                    "# ######### #", "#           #", "#############"};
    for (const int block : {1, 9}) {
        CHECK(routeOf(readCanvas(withMargin(drawRows(rows, block, block), {4, 4}, {4, 4}))) == 27);
    }
}

TEST_CASE("A maze with no outer wall ends at the picture's edge") {
    Random random("one with many ways to its edge", "unframed");
    const Rows framed = openMaze(8, random);
    Rows rows;
    for (std::size_t y = 1; y + 1 < framed.size(); ++y) {
        rows.push_back(framed[y].substr(1, framed.size() - 2));
    }
    CHECK(tilesOf(readCanvas(drawRows(rows, 1, 1)).mask) == rows);
    rows.front().front() = 'S';
    rows.back().back() = 'E';
    CHECK(routeOf(readCanvas(drawRows(rows, 1, 1))) == trueRoute(framed) - 2);
}

TEST_CASE("A picture that is no maze says what it lacks") {
    CHECK(problemWithCanvas(drawRows({"   "}, 5, 5)) == "it has no walls: draw them in black, on white or on nothing");
    CHECK(problemWithCanvas(drawRows({"#"}, 1, 1)) == "it has no corridors: draw white floor between black walls");
    Canvas confetti = drawRows({"###", "# #", "###"}, 200, 9);
    forEachPlace({{5, 5}, {40, 40}}, [&](Place place) { confetti[place * 2] = 0xffff00; });
    CHECK(problemWithCanvas(confetti).starts_with("it has over 1024 coloured marks"));
}

TEST_CASE("A picture that is refused is still traced, to be shown") {
    const Canvas maze = drawRows({"#####", "#S#E#", "#####"}, 1, 1);
    const maps::Draft outside = readCanvas(maze, {.start = Place{9, 9}});
    CHECK(outside.faults == Rows{"--start 9,9 is outside the picture, which is 5 by 3 pixels"});
    CHECK(tilesOf(outside.mask) == Rows{"#####", "# # #", "#####"});

    const maps::Draft blot = readCanvas(withMargin(drawRows({"#"}, 1, 1), {1, 1}, {2, 1}));
    CHECK(blot.faults.size() == 1);
    CHECK(tilesOf(blot.mask) == Rows{"    ", " #  ", "    "});
}

} // namespace mazerace::test
