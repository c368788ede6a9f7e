#include "tests/support/BotTrial.hpp"
#include "tests/support/Catch.hpp"
#include "tests/unit/server/maps/picture/Pictures.hpp"

#include <cstdlib>

namespace mazerace::test {
namespace {

std::optional<std::filesystem::path> publicPictures() {
    const char* data = std::getenv("MAZERACE_TEST_DATA");
    if (data == nullptr) {
        skip("set MAZERACE_TEST_DATA to the folder that holds mazeimages/");
        return std::nullopt;
    }
    return std::filesystem::path(data) / "mazeimages";
}

} // namespace

TEST_CASE("An expert finishes each public maze picture") {
    const std::optional<std::filesystem::path> folder = publicPictures();
    if (!folder) {
        return;
    }
    for (const MapRequest& each : std::vector<MapRequest>{{"pixel/tiny.png"},
                                                          {"pixel/normal.png"},
                                                          {"pixel/braid200.png"},
                                                          {"drawn/simple.png"},
                                                          {"drawn/simple.png", {Place{290, 0}, Place{400, 581}}},
                                                          {"drawn/circular.png", {Place{305, 0}, Place{300, 300}}}}) {
        CAPTURE(each.file);
        const auto map = maps::loadMap({(*folder / each.file).string(), each.options}, race::body);
        REQUIRE((map ? "" : map.error().message).empty());
        MatchOptions options;
        options.seed = "pictures";
        options.floors = 1;
        options.map = MapChoice::of(*map);
        CHECK(playTrial(options, {skilled(bots::Skill::Expert)}).racers.at(0).floorTicks.at(0).has_value());
    }
}

TEST_CASE("The public pixel mazes keep their size, and the largest is refused for it") {
    const std::optional<std::filesystem::path> folder = publicPictures();
    if (!folder) {
        return;
    }
    for (const auto& [name, side] : {std::pair("tiny.png", 10), {"normal.png", 41}, {"braid200.png", 201}}) {
        CHECK(maps::readDraftFile(*folder / "pixel" / name, {}).value().mask.size() == Tile{side, side});
    }
    CHECK(problemWith(maps::readDraftFile(*folder / "pixel/perfect2k.png", {}))
              .ends_with("it is too large: 2001 by 2001 tiles, and the limit is 1024 a side"));
}

TEST_CASE("Every PngSuite file is decoded, though none is meant as a maze") {
    const std::optional<std::filesystem::path> folder = publicPictures();
    if (!folder) {
        return;
    }
    int files = 0;
    for (const auto& entry : std::filesystem::directory_iterator(*folder / "pngsuite")) {
        if (entry.path().extension() == ".png") {
            CAPTURE(entry.path());
            CHECK(problemWith(maps::readDraftFile(entry.path(), {})).find("PNG") == std::string::npos);
            ++files;
        }
    }
    CHECK(files > 0);
}

} // namespace mazerace::test
