#include "tests/support/Catch.hpp"
#include "tests/support/Masks.hpp"
#include "tests/support/Seeds.hpp"
#include "tests/unit/server/maps/Maps.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mazerace::maps {

TEST_CASE("A map that cannot be played is told what is wrong and where") {
    const auto problem = [](const char* text, const ReadOptions& options = {}) {
        return test::problemWith(test::readMap(text, options));
    };
    CHECK(problem("#S E#").empty());
    CHECK(problem("#  E#") == "it has no start: mark it with an S, or give --start X,Y");
    CHECK(problem("#S  #") == "it has no exit: mark it with an E, or give --exit X,Y");
    CHECK(problem("#SES#") == "it has 2 starts and needs just one: the first two are at 1,0 and 3,0");
    CHECK(problem("#S E#", {.start = Place{0, 0}}) == "the start at 0,0 is in a wall");
    CHECK(problem("#S E#", {.start = Place{3, 0}}) == "the start and the exit are both at 3,0");
    CHECK(problem("#STE#", {.start = Place{2, 0}}) == "the teleporter at 2,0 is under the start");
    CHECK(problem("S  #E") ==
          "the exit at 4,0 cannot be reached: it is walled off, and a racer gets no nearer than 2,0");
    CHECK(problem("SE#\n##C").starts_with("the coin at 2,1 cannot be reached"));
    CHECK(problem(("SE" + std::string(257, 'C')).c_str()) == "it has 257 coins, and the limit is 256");
}

TEST_CASE("The gap that is too narrow is named however many wider ones come before it") {
    for (int round = 0; round < 40; ++round) {
        CAPTURE(test::seed(round));
        Random random(test::seed(round), "gaps");
        struct Gap {
            int column;
            int top;
            int width;
        };
        // Walls across a hall, each with one gap within one tile. The third is the narrow one.
        std::vector<Gap> gaps;
        for (const int column : {3, 6, 9, 12}) {
            const int width = column == 9 ? random.between(1, 8) : random.between(9, 14);
            gaps.push_back({column, random.below(6) * tilePixels + random.between(0, tilePixels - width), width});
        }
        Draft draft{.mask = test::paintMask({16, 6},
                                            [&](Pixel pixel) {
                                                return std::ranges::any_of(gaps, [&](const Gap& gap) {
                                                    return tileOf(pixel).x == gap.column &&
                                                           (pixel.y < gap.top || pixel.y >= gap.top + gap.width);
                                                });
                                            }),
                    .starts = {middleOf({0, 0})},
                    .exits = {middleOf({15, 5})}};
        CHECK(
            test::problemWith(draft) ==
            fmt::format("the exit at 15,5 cannot be reached: the gap at 9,{} is too narrow", gaps[2].top / tilePixels));
    }
}

TEST_CASE("Each mark that cannot be reached is told of the widest gap that leads to it") {
    // A hall with a room on either side. The right one has two slits, and the left one a single one, and a closet.
    const auto solid = [](Pixel pixel) {
        const auto slit = [&](int top, int width) { return pixel.y >= top && pixel.y < top + width; };
        const int column = tileOf(pixel).x;
        return column == 1 || (column == 3 && !slit(70, 1)) || (column == 7 && !slit(20, 2) && !slit(84, 7));
    };
    Draft draft{.mask = test::paintMask({10, 6}, solid),
                .starts = {middleOf({5, 1})},
                .exits = {middleOf({9, 1})},
                .coins = {middleOf({2, 0}), middleOf({0, 2})}};
    const CheckReport checkup = checkMap(draft, race::body);
    REQUIRE(checkup.problems.size() == 3);
    CHECK(checkup.problems[0].message == "the exit at 9,1 cannot be reached: the gap at 7,5 is too narrow");
    CHECK(checkup.problems[1].message == "the coin at 2,0 cannot be reached: the gap at 3,4 is too narrow");
    CHECK(checkup.problems[2].message ==
          "the coin at 0,2 cannot be reached: it is walled off, and a racer gets no nearer than 4,2");
}

TEST_CASE("A mark that touches a wall is moved clear of it and never through it") {
    const PixelMask mask = test::paintMask({4, 2}, [](Pixel pixel) { return pixel.x == 40 || pixel.x == 44; });
    Draft draft{.mask = mask, .starts = {{0, 0}}, .exits = {{39, 20}}};
    CHECK(checkMap(draft, race::body).problems.empty());
    CHECK(draft.starts.front() == Pixel{4, 4});
    CHECK(draft.exits.front() == Pixel{35, 20});

    draft.exits = {{42, 20}};
    CHECK(test::problemWith(draft) == "the exit at 2,1 has too little room for a racer");
}

} // namespace mazerace::maps
