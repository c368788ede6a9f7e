#include "common/io/files/Files.hpp"
#include "common/modes/race/RaceRules.hpp"
#include "server/maps/MapCatalogue.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/ScratchFolder.hpp"

namespace mazerace::maps {
namespace {

std::vector<std::string> namesAndWidths(const Catalogue& catalogue) {
    std::vector<std::string> lines;
    lines.reserve(catalogue.maps.size());
    for (const auto& map : catalogue.maps) {
        lines.push_back(map->name + " " + std::to_string(map->mask.size().x));
    }
    return lines;
}

} // namespace

TEST_CASE("A catalogue has each name once and says which files it left out") {
    const test::ScratchFolder scratch;
    const std::filesystem::path own = scratch / "own";
    const std::filesystem::path shipped = scratch / "shipped";
    const std::vector<std::pair<std::filesystem::path, std::string>> files{{own / "Keep.TXT", "S E"},
                                                                           {own / "keep.map", "S  E"},
                                                                           {own / "broken.txt", "S#E"},
                                                                           {own / "keep.art.png", "x"},
                                                                           {own / ".hidden.txt", "x"},
                                                                           {own / "notes.md", "x"},
                                                                           {own / "line\u2028break.txt", "S E"},
                                                                           {shipped / "keep.txt", "S   E"},
                                                                           {shipped / "attic.txt", "S    E"},
                                                                           {shipped / "yard.txt", "S E"},
                                                                           {scratch / "yard.txt", "S      E"}};
    for (const auto& [path, content] : files) {
        REQUIRE(io::writeFile(path, content));
    }
    const Catalogue catalogue =
        loadCatalogue({(scratch / "yard.txt").string()}, {own, scratch / "none", shipped}, race::body).value();
    CHECK(namesAndWidths(catalogue) == std::vector<std::string>{"attic 6", "Keep 3", "line break 3", "yard 8"});
    CHECK(catalogue.chosen == catalogue.maps.back());
    REQUIRE(catalogue.warnings.size() == 2);
    CHECK(test::contains(catalogue.warnings[0], "broken.txt: the exit at 2,0 cannot be reached"));
    CHECK(test::contains(catalogue.warnings[1], "keep.map: another map has that name"));

    CHECK_FALSE(loadCatalogue({(own / "broken.txt").string()}, {}, race::body));
}

TEST_CASE("A catalogue stops at its limit and says so") {
    const test::ScratchFolder scratch;
    for (std::size_t number = 0; number <= Catalogue::maxMaps; ++number) {
        REQUIRE(io::writeFile(scratch / "maps" / (std::to_string(100 + number) + ".txt"), "S E"));
    }
    const Catalogue catalogue = loadCatalogue({}, {scratch / "maps"}, race::body).value();
    CHECK(catalogue.maps.size() == 64);
    CHECK(test::contains(catalogue.warnings.at(0), "164.txt: the limit is 64 maps"));
}

} // namespace mazerace::maps
