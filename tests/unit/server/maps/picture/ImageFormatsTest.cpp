#include "common/io/files/Files.hpp"
#include "tests/support/Catch.hpp"
#include "tests/unit/server/maps/picture/Pictures.hpp"

namespace mazerace::test {
namespace {

using namespace std::string_literals;

std::string samplePicture(const std::string& ending) {
    return io::readFile(MAZERACE_SAMPLES "/picture-map." + ending, 100'000).value();
}

} // namespace

TEST_CASE("A JPEG, a BMP and a GIF give the same maze") {
    const Rows rows = tilesOf(readMap(samplePicture("bmp")).value().mask);
    CHECK(sizeOf(rows) == Place{11, 11});
    for (const std::string ending : {"jpg", "bmp", "gif"}) {
        CAPTURE(ending);
        const maps::Draft draft = readMap(samplePicture(ending)).value();
        CHECK(tilesOf(draft.mask) == rows);
        CHECK(routeOf(draft) == 38);
        CHECK(draft.doubts.empty());
    }
}

TEST_CASE("A JPEG, a BMP or a GIF that is cut short is refused, not padded") {
    for (const std::string ending : {"jpg", "bmp", "gif"}) {
        const std::string whole = samplePicture(ending);
        for (std::size_t size = 20; size + 4 < whole.size(); size += 7) {
            CAPTURE(ending, size);
            CHECK_FALSE(readMap(whole.substr(0, size)));
        }
    }
}

TEST_CASE("A JPEG, a BMP or a GIF is refused by its header if it is too large") {
    std::string jpeg = samplePicture("jpg");
    jpeg.replace(jpeg.find("\xff\xc0") + 5, 4, "\x1f\x1f\x1f\x1f");
    for (const std::string& file : {jpeg, samplePicture("gif").replace(6, 4, "\x1f\x1f\x1f\x1f"),
                                    samplePicture("bmp").replace(18, 8, "\x1f\x1f\0\0\x1f\x1f\0\0"s)}) {
        CHECK(problemWith(readMap(file)).starts_with("it is too large: 7967 by 7967 pixels"));
    }
}

TEST_CASE("A format that is not read is named, with what to export") {
    const std::string svg = "<?xml version='1.0'?>\n<!-- A maze -->\n<svg width='9'/>";
    for (const auto& [content, name] : std::vector<std::pair<std::string, std::string>>{
             {svg, "SVG"},
             {"\xef\xbb\xbf<!DOCTYPE svg [<!ENTITY a 'b'>]><svg>", "SVG"},
             {"%PDF-1.4\n1 0 obj", "PDF"},
             {"RIFF\x10\0\0\0WEBPVP8L"s, "WebP"},
             {R"({"__header__": {"fileType": "LDtk Project JSON"}, "levels": []})", "LDtk"}}) {
        const std::string problem = problemWith(readMap(content));
        CAPTURE(problem);
        CHECK((contains(problem, name) && contains(problem, "export") && contains(problem, "PNG")));
    }
    CHECK(problemWith(readMap("\1\2\3\0"s)) == "it is not a PNG, JPEG, BMP or GIF picture, and it is not text, or is "
                                               "UTF-16 without a byte order mark; save it as UTF-8");
}

} // namespace mazerace::test
