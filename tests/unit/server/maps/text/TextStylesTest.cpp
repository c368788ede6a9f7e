// Text mazes as generators, contests and courses print them.
#include "tests/support/Catch.hpp"
#include "tests/support/Seeds.hpp"
#include "tests/unit/server/maps/picture/Pictures.hpp"

namespace mazerace::test {
namespace {

struct LineStyle {
    std::string post;
    std::string dash;
    std::string bar;
    int width = 2;
    int height = 1;
};

std::string drawnRow(const std::string& row, const std::string& upright, const LineStyle& style) {
    std::string line;
    for (std::size_t x = 0; x < row.size(); ++x) {
        const std::string& wall = x % 2 == 0 ? upright : style.dash;
        for (int column = 0; column < (x % 2 == 0 ? 1 : style.width); ++column) {
            line += row[x] == '#' ? wall : std::string(1, column == 0 ? row[x] : ' ');
        }
    }
    return line + '\n';
}

std::string drawnInLines(const Rows& rows, const LineStyle& style) {
    std::string text;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (int copy = 0; copy < (y % 2 == 0 ? 1 : style.height); ++copy) {
            text += drawnRow(rows[y], y % 2 == 0 ? style.post : style.bar, style);
        }
    }
    return text;
}

std::string drawnInBlocks(const Rows& rows, const std::string& wall, const std::string& floor) {
    std::string text;
    for (const std::string& row : rows) {
        for (const char symbol : row) {
            text += symbol == '#' ? wall : floor;
        }
        text += '\n';
    }
    return text;
}

void checkIsOpenMaze(const std::string& text, const Rows& rows) {
    CAPTURE(text);
    const maps::Draft draft = readMap(text).value();
    CHECK(problemWith(draft).empty());
    CHECK(tilesOf(draft.mask) == rows);
    CHECK(draft.starts == std::vector{middleOf({1, 0})});
    CHECK(draft.exits == std::vector{middleOf({sizeOf(rows).x - 2, sizeOf(rows).y - 1})});
}

} // namespace

TEST_CASE("A maze drawn in lines has a tile for each post, wall and cell, however wide those are") {
    for (int round = 0; round < 5; ++round) {
        CAPTURE(seed(round));
        Random random(seed(round), "lines");
        const Rows rows = openMaze(random.between(2, 9), random);
        for (const LineStyle& style :
             {LineStyle{"+", "-", "|", 1}, LineStyle{"+", "-", "|"}, LineStyle{"o", "-", "|", 3},
              LineStyle{"+", "-", "|", 7, 3}, LineStyle{"┼", "─", "│", 3}}) {
            checkIsOpenMaze(drawnInLines(rows, style), rows);
            checkIsOpenMaze("A 5-by-5 maze, solo\n\n" + drawnInLines(rows, style) + "Route: A -> B\n", rows);
        }
    }
}

TEST_CASE("A maze drawn in lines may have marks, a solution, and posts left out") {
    const maps::Draft sample = maps::readDraftFile(MAZERACE_SAMPLES "/line-map.txt", {}).value();
    CHECK(tilesOf(sample.mask) == Rows{"#######", "#   # #", "### # #", "#     #", "#######"});
    CHECK(routeOf(sample) == 6);
    checkIsOpenMaze("  +-*-+-------+\n  | * * * |   |\n  +---- * +   +\n  |     * * * |\n  +---------*-+\n",
                    {"# #####", "#   # #", "### # #", "#     #", "##### #"});
    checkIsOpenMaze("+   + - + - +\n|           |\n|   +   +   |\n|           |\n+ - + - +   +\n",
                    {"# #####", "#     #", "# # # #", "#     #", "##### #"});
    CHECK(problemWith(readMap("+--+--+\n|S  | E|\n+--+--+")) ==
          "line 2, column 5: \"|\" is out of line with the other walls");
}

TEST_CASE("A micromouse maze runs from its corner to its middle, whether or not it says so") {
    Random random("a contest", "micromouse");
    Rows rows = openMaze(16, random);
    symbolAt(rows, {1, 0}) = symbolAt(rows, {31, 32}) = '#';
    for (const Place side : maps::picture::sides) {
        symbolAt(rows, Place{16, 16} + side) = ' ';
    }
    const maps::Draft bare = readMap(drawnInLines(rows, {"o", "-", "|", 3})).value();
    symbolAt(rows, {1, 31}) = 'S';
    forEachPlace({{}, {2, 2}}, [&](Place cell) { symbolAt(rows, Place{15, 15} + cell * 2) = 'G'; });
    for (const maps::Draft& draft : {bare, readMap(drawnInLines(rows, {"o", "-", "|", 3})).value()}) {
        CHECK(problemWith(draft).empty());
        CHECK(draft.starts == std::vector{middleOf({1, 31})});
        CHECK(draft.exits == std::vector{middleOf({15, 15})});
    }
}

TEST_CASE("A maze of blocks may have any of the usual walls and floors") {
    CAPTURE(seed());
    Random random(seed(), "blocks");
    const Rows rows = openMaze(5, random);
    for (const std::string wall : {"#", "*", "%", "X", "x", "█"}) {
        for (const std::string floor : {" ", ".", "\u00a0"}) {
            checkIsOpenMaze(drawnInBlocks(rows, wall, floor), rows);
            checkIsOpenMaze("11 11\n" + drawnInBlocks(rows, wall + ' ', floor + ' '), rows);
        }
    }
    checkIsOpenMaze(drawnInBlocks(rows, "██", "  "), rows);
    CHECK(tilesOf(readMap(drawnInBlocks(rows, "1", "0"), {.walls = "1"}).value().mask) == rows);
}

TEST_CASE("Openings stand in for the marks that a text maze lacks") {
    CHECK(routeOf(readMap("%%%%%\n    %\n%%% %\n%S  %\n%%%%%").value()) == 7);
    CHECK(routeOf(readMap("  #####\n      #\n  ### #\n      #\n  #####").value()) == 8);
    CHECK(problemWith(readMap("# # #\n#   #\n## ##")) ==
          "it has no start: its outer wall has 3 openings (at 1,0 and 3,0 and 2,2), so mark it with an S, or give "
          "--start X,Y");
}

TEST_CASE("An ambiguous letter is named with the flag that settles it") {
    const std::string lone = "######\n#S  X#\n######";
    CHECK(problemWith(readMap(lone)) ==
          "line 2, column 5: \"X\" may be the start or the exit: give --start 4,1 or --exit 4,1. Or else give "
          "--walls '#' if it is floor, or --walls '#X' if it is wall");
    CHECK(routeOf(readMap(lone, {.exit = Place{4, 1}}).value()) == 3);

    const std::string many = "######\n#S**E#\n#    #\n######";
    CHECK(
        problemWith(readMap(many)) ==
        "line 2, column 3: \"*\" may be wall or floor: give --walls '#' if it is floor, or --walls '#*' if it is wall");
    CHECK(routeOf(readMap(many, {.walls = "#"}).value()) == 3);
    CHECK(routeOf(readMap(many, {.walls = "#*"}).value()) == 5);
    CHECK(problemWith(readMap(many, {.walls = "rock"})) == R"(--walls: it has none of the characters in "rock")");

    const std::string target = "######\n#S  T#\n######";
    CHECK(problemWith(readMap(target)) ==
          R"(it has no exit, and "T" is a teleporter: if it is the target, give --exit 4,1)");
    CHECK(readMap(target, {.exit = Place{4, 1}}).value().teleporters.empty());
    CHECK(routeOf(readMap("######\n#S  G#\n######").value()) == 3);
}

} // namespace mazerace::test
