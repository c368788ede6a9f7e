#include "common/maze/generators/Generators.hpp"
#include "server/maps/MovingAiScenarios.hpp"
#include "tests/support/Catch.hpp"
#include "tests/unit/server/maps/Maps.hpp"

namespace mazerace::maps {
namespace {

using test::problemWith;
using test::readMap;

constexpr auto plainText = "#######\n"
                           "#S C   \n"
                           "### #T#\n"
                           "       \n"
                           "#E C  #\n"
                           "#######\n";

std::string summaryOf(const Result<Draft>& draft) {
    if (!draft) {
        return draft.error().message;
    }
    Hasher hasher("draft");
    addToHash(hasher, draft->mask);
    for (const auto& places : {draft->starts, draft->exits, draft->coins, draft->teleporters}) {
        hasher.add(std::ssize(places));
        for (const Pixel place : places) {
            hasher.add(place.x).add(place.y);
        }
    }
    return hasher.shortHex();
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
    for (std::size_t at = text.find(old); at != std::string::npos; at = text.find(old, at + with.size())) {
        text.replace(at, old.size(), with);
    }
    return text;
}

} // namespace

TEST_CASE("A text map has one tile for each character") {
    Draft draft = readMap(plainText).value();
    CHECK(draft.mask.size() == Tile{7, 6});
    CHECK(draft.mask.shape({3, 2}) == openShape);
    CHECK(draft.mask.shape({4, 2}) == solidShape);
    CHECK(draft.starts == std::vector{middleOf({1, 1})});
    CHECK(draft.exits == std::vector{middleOf({1, 4})});
    CHECK(draft.coins == std::vector{middleOf({3, 1}), middleOf({3, 4})});
    CHECK(draft.teleporters == std::vector{middleOf({5, 2})});
    CHECK(checkMap(draft, race::body).routeTiles == 7);
}

TEST_CASE("A text map reads the same however an editor saved it") {
    const std::string plain = plainText;
    std::string wide = "\xff\xfe";
    for (const char letter : plain) {
        wide += {letter, '\0'};
    }
    const std::string lower = replaced(replaced(replaced(replaced(plain, "S", "s"), "E", "e"), "C", "c"), "T", "t");
    for (const std::string& saved :
         {replaced(plain, "\n", "\r\n"), replaced(plain, "\n", "\r"), "\xef\xbb\xbf" + plain, lower,
          replaced(replaced(plain, "       \n", "\n"), "   \n", "\n"), replaced(plain, "\n", "  \t\n"),
          "\n  \n" + plain + "\n\n \n", plain.substr(0, plain.size() - 1), wide}) {
        CAPTURE(saved);
        CHECK(summaryOf(readMap(saved)) == summaryOf(readMap(plain)));
    }
}

TEST_CASE("What is not a text map is refused with the place and the cause") {
    CHECK(problemWith(readMap("###\n#\t#")) == "line 2, column 2: a tab has no certain width: use spaces");
    CHECK(problemWith(readMap("#\xdb#")) == "line 1, column 2: a byte that is not UTF-8: save the file as UTF-8");
    CHECK(problemWith(readMap(" \n\n")) == "it is empty");
    CHECK(problemWith(readMap(" _____\n|_ _  |\n|_____|")).ends_with("in a maze that is drawn with +--+ and |"));
}

TEST_CASE("A map may be 1,024 tiles a side and no more") {
    CHECK(readMap(std::string(1024, '#')));
    CHECK(problemWith(readMap(std::string(1025, '#'))) ==
          "it is too large: 1025 by 1 tiles, and the limit is 1024 a side");
    CHECK(readMap("#" + std::string(1023, '\n') + "#"));
    CHECK(problemWith(readMap("#" + std::string(1024, '\n') + "#")).starts_with("it is too large"));
    CHECK(problemWith(readMap("#" + std::string(1'000'000, '\n') + "#")).starts_with("it is too large"));
    CHECK(problemWith(readMap("type octile\nheight 99999999999\nwidth 9\nmap\n.")).starts_with("it is too large"));
}

TEST_CASE("The flags for the start and the exit win over the marks") {
    const Draft draft = readMap(plainText, {.start = Place{2, 1}, .exit = Place{6, 3}}).value();
    CHECK(draft.starts == std::vector{middleOf({2, 1})});
    CHECK(draft.exits == std::vector{middleOf({6, 3})});
    CHECK(problemWith(readMap(plainText, {.exit = Place{7, 0}})) ==
          "--exit 7,0 is outside the map, which is 7 by 6 tiles");
}

TEST_CASE("A Moving AI map is raced between the ends of its largest region") {
    const std::string map = "Type octile\nHeight 3\nWidth 6\nMap\n.@..G.\nT@OWT.\n.@s...\n";
    Draft draft = readMap(map).value();
    const CheckReport checkup = checkMap(draft, race::body);
    CHECK(checkup.problems.empty());
    CHECK(checkup.routeTiles == 8);

    draft = readMap(map, {.start = Place{5, 0}}).value();
    CHECK(checkMap(draft, race::body).routeTiles == 5);

    CHECK(problemWith(readMap(map + "......\n")) == "its height is 3, but it has 4 rows");
    CHECK(problemWith(readMap(replaced(map, "Width 6", "width 7"))) == "its width is 7, but row 0 has 6 tiles");
    CHECK(problemWith(readMap(replaced(map, "Width 6", "width six"))) ==
          "its Moving AI header has no line \"width NUMBER\"");
}

TEST_CASE("A scenario file gives a journey for each row") {
    const auto rows =
        readScenarios("version 1\n\n0\tmy map.map\t9\t8\t1\t2\t3\t4\t2.83\n1 a 9 8 0 0 0 0 0", {9, 8}).value();
    REQUIRE(rows.size() == 2);
    CHECK((rows[0].start == Tile{1, 2} && rows[0].goal == Tile{3, 4}));
    CHECK(readScenarios("version 1\n", {9, 8}).error().message == "it has no rows");
    CHECK(readScenarios("\n0 a 9 8 1 2 9 4 1", {9, 8}).error().message == "line 2: 9,4 is outside the map");
    CHECK(readScenarios("0 a 9 9 1 2 3 4 1", {9, 8}).error().message ==
          "line 1: it is for a map of 9 by 9 tiles, and this one is 9 by 8");
    CHECK(readScenarios("0 a 9 8 1.5 2 3 4 1", {9, 8}).error().message ==
          "line 1: \"1.5\" is not a whole number of tiles");
}

} // namespace mazerace::maps
