#include "server/maps/picture/ImageDecoder.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Seeds.hpp"
#include "tests/unit/server/maps/picture/Pictures.hpp"

namespace mazerace::test {
namespace {

using namespace std::string_literals;
using Samples = std::vector<unsigned>;

Rows mazeForPngs() {
    Random random(seed(), "png");
    return openMaze(6, random);
}

std::string pngOfMaze(Rows rows, const PngKind& kind, const Samples& wall, const Samples& floor) {
    return pngOfSamples(sizeOf(rows), kind, [&](Place place) { return symbolAt(rows, place) == '#' ? wall : floor; });
}

Rows tilesOfPng(const std::string& png) {
    const Result<maps::Draft> draft = readMap(png);
    return draft ? tilesOf(draft->mask) : Rows{draft.error().message};
}

} // namespace

TEST_CASE("Every kind of PNG gives the same maze") {
    CAPTURE(seed());
    const Rows rows = mazeForPngs();
    for (const bool interlaced : {false, true}) {
        for (const int depth : {1, 2, 4, 8, 16}) {
            CAPTURE(interlaced, depth);
            const unsigned full = (1U << depth) - 1;
            const auto tiles = [&](PngKind::Type type, const Samples& wall, const Samples& floor,
                                   const std::string& chunks = "") {
                return tilesOfPng(pngOfMaze(rows, {type, depth, interlaced, chunks}, wall, floor));
            };
            CHECK(tiles(PngKind::Grey, {0}, {full}) == rows);
            if (depth > 1) {
                CHECK(tiles(PngKind::Grey, {1}, {0}, pngChunk("tRNS", "\0\0"s)) == rows);
            }
            if (depth <= 8) {
                CHECK(tiles(PngKind::Indexed, {1}, {0}, pngChunk("PLTE", "\xff\xff\xff\0\0\0"s)) == rows);
                CHECK(tiles(PngKind::Indexed, {1}, {0}, pngChunk("PLTE", "\0\0\0\0\0\0"s) + pngChunk("tRNS", "\0"s)) ==
                      rows);
            }
            if (depth >= 8) {
                CHECK(tiles(PngKind::Truecolour, {0, 0, 0}, {full, full, full}) == rows);
                CHECK(tiles(PngKind::Truecolour, {0, 0, 0}, {0, 0, 1}, pngChunk("tRNS", "\0\0\0\0\0\1"s)) == rows);
                CHECK(tiles(PngKind::GreyAlpha, {0, full}, {0, 0}) == rows);
                CHECK(tiles(PngKind::TruecolourAlpha, {0, 0, 0, full / 5 * 3}, {0, 0, 0, full / 5 * 2}) == rows);
                CHECK(tiles(PngKind::TruecolourAlpha, {0, 0, 0, full}, {full, 0, 0, 0}) == rows);
            }
        }
    }
}

TEST_CASE("A PNG's gamma decides how light its greys are") {
    const auto shown = [](const PngKind& kind) -> int {
        return maps::picture::decodeImage(pngOfMaze({"#"}, kind, {100}, {})).value()[Place{}].green;
    };
    CHECK(shown({PngKind::Grey}) == 100);
    CHECK(shown({PngKind::Grey, 8, false, pngChunk("gAMA", bigEndian(100'000))}) == 167);
}

TEST_CASE("A PNG that is cut short or damaged anywhere says so") {
    CAPTURE(seed());
    const std::string png = pngOf(drawRows(mazeForPngs(), 1, 1));
    for (std::size_t at = 4; at < png.size(); ++at) {
        CAPTURE(at);
        CHECK(problemWith(readMap(png.substr(0, at))) == "the PNG file is cut short");
        std::string damaged = png;
        damaged[at] ^= 0x40;
        CHECK(problemWith(readMap(damaged)).starts_with("the PNG file is "));
    }
    CHECK(problemWith(readMap(png + "what follows the end")).empty());
}

TEST_CASE("A PNG is refused by its header if it is too large") {
    const auto problem = [](Place size) { return problemWith(readMap(pngAround(size, {}, ""))); };
    CHECK(problem({16'385, 1}) ==
          "it is too large: 16385 by 1 pixels, and the limit is 16384 a side and 40 million in all");
    CHECK(problem({8000, 5001}).starts_with("it is too large: 8000 by 5001 pixels"));
    CHECK(problem({2'000'000'000, 2'000'000'000}).starts_with("it is too large: 2000000000 by 2000000000 pixels"));
    CHECK(problem({0, 5}).starts_with("the PNG file is damaged"));
}

TEST_CASE("Nothing in a PNG is inflated but its pixels") {
    CAPTURE(seed());
    const Rows rows = mazeForPngs();
    const std::string zeros = deflated(std::string(16 << 20, '\0'));
    const std::string notes = pngChunk("iCCP", "a\0\0"s + zeros) + pngChunk("zTXt", "a\0\0"s + zeros) +
                              pngChunk("iTXt", "a\0\1\0\0\0"s + zeros);
    CHECK(tilesOfPng(pngOfMaze(rows, {PngKind::Grey, 1, false, notes}, {0}, {1})) == rows);
    CHECK(problemWith(readMap(pngAround({4, 4}, {}, zeros))) ==
          "the PNG file is damaged: it holds far more data than its size needs");
}

TEST_CASE("A picture of more than 1,024 tiles a side is refused") {
    const auto corridor = [](std::size_t length) {
        return problemWithCanvas(
            drawRows({std::string(length, '#'), std::string(length, ' '), std::string(length, '#')}, 1, 1));
    };
    CHECK(corridor(1024).empty());
    CHECK(corridor(1025) == "it is too large: 1025 by 3 tiles, and the limit is 1024 a side");
}

} // namespace mazerace::test
