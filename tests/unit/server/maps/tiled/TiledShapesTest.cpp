#include "common/base/Random.hpp"
#include "tests/support/Seeds.hpp"
#include "tests/unit/server/maps/tiled/TiledMaps.hpp"

#include <cmath>
#include <numbers>

namespace mazerace::maps {
namespace {

using namespace test;

PixelMask maskOfShapedTile(std::string_view shapes, std::uint32_t flips = 0, Pixel tile = {16, 16}) {
    return draftOf(readMap(tmx({1, 1}, shapedTileset(shapes) + csvLayer("walls", std::to_string(flips | 1U)), tile)))
        .mask;
}

PixelMask maskOfWallObjects(std::string_view objects, const std::string& tileset = "") {
    return draftOf(readMap(tmx({4, 4}, tileset + objectLayer("Collision", objects)))).mask;
}

auto inBox(int left, int top, int width, int height) {
    return [=](int x, int y) { return x >= left && x < left + width && y >= top && y < top + height; };
}

} // namespace

TEST_CASE("A wall tile puts exactly its collision shapes in the mask, at any tile size") {
    CHECK(wrongPixels(maskOfShapedTile("<object x='2' y='4' width='6' height='8'/>"), inBox(2, 4, 6, 8)) == 0);
    CHECK(wrongPixels(maskOfShapedTile("<object x='8' y='2' width='24' height='4'/>", 0, {64, 8}), inBox(2, 4, 6, 8)) ==
          0);
    CHECK(wrongPixels(maskOfShapedTile("<object x='8' y='4' width='8' height='6' rotation='-270'/>"),
                      inBox(2, 4, 6, 8)) == 0);
    CHECK(wrongPixels(maskOfShapedTile("<object><polygon points='0,0 16,16 0,16'/></object>"),
                      [](int x, int y) { return x <= y; }) == 0);
    CHECK(wrongPixels(maskOfShapedTile("<object width='16' height='16'><ellipse/></object>"),
                      [](int x, int y) { return std::hypot(x - 7.5, y - 7.5) < 8; }) == 0);
    CHECK(wrongPixels(maskOfShapedTile("<object width='9' height='16'/><object x='4' width='8' height='16'/>"),
                      inBox(0, 0, 12, 16)) == 0);
    CHECK(wrongPixels(maskOfShapedTile("<object x='3' y='3'><point/></object>"), inBox(0, 0, 16, 16)) == 0);
}

TEST_CASE("A collision box thinner than a pixel of the mask is still a wall") {
    CHECK(wrongPixels(maskOfShapedTile("<object x='126' width='2' height='128'/>", 0, {128, 128}),
                      inBox(15, 0, 1, 16)) == 0);
}

TEST_CASE("Flips turn a tile's collision shapes: the diagonal first") {
    for (int round = 0; round < 30; ++round) {
        CAPTURE(seed(round));
        Random random(seed(round), "polygon");
        std::string points;
        for (int corner = random.between(3, 6); corner > 0; --corner) {
            points += fmt::format("{},", random.between(0, 32));
            points += fmt::format("{} ", random.between(0, 32));
        }
        const std::string shape = "<object><polygon points='" + points + "'/></object>";
        const PixelMask plain = maskOfShapedTile(shape, 0, {32, 32});
        for (std::uint32_t flips = 0; flips < 16; ++flips) {
            CAPTURE(points, flips);
            CHECK(wrongPixels(maskOfShapedTile(shape, flips << 28U, {32, 32}), [&](int x, int y) {
                      x = (flips & 8U) != 0 ? 15 - x : x;
                      y = (flips & 4U) != 0 ? 15 - y : y;
                      return plain.solid((flips & 2U) != 0 ? Pixel{y, x} : Pixel{x, y});
                  }) == 0);
        }
    }
}

TEST_CASE("Rotated boxes and ellipses are drawn to within a twentieth of a pixel") {
    for (int round = 0; round < 100; ++round) {
        CAPTURE(seed(round));
        Random random(seed(round), "shape");
        const double left = random.between(100, 540) / 10.0;
        const double top = random.between(100, 540) / 10.0;
        const double width = random.between(80, 400) / 10.0;
        const double height = random.between(80, 400) / 10.0;
        const double degrees = random.between(-7200, 7200) / 10.0;
        const bool ellipse = random.percent(50);
        const PixelMask mask =
            maskOfWallObjects(fmt::format("<object x='{}' y='{}' width='{}' height='{}' rotation='{}'>{}</object>",
                                          left, top, width, height, degrees, ellipse ? "<ellipse/>" : ""));
        const auto inside = [&](int x, int y, double margin) {
            const double angle = degrees * std::numbers::pi / 180;
            const double along = (x + 0.5 - left) * std::cos(angle) + (y + 0.5 - top) * std::sin(angle);
            const double down = (y + 0.5 - top) * std::cos(angle) - (x + 0.5 - left) * std::sin(angle);
            const double a = std::abs(along - width / 2) / (width / 2 + margin);
            const double b = std::abs(down - height / 2) / (height / 2 + margin);
            return (ellipse ? std::hypot(a, b) : std::max(a, b)) < 1;
        };
        CHECK(wrongPixels(mask, [&](int x, int y) { return inside(x, y, mask.solid({x, y}) ? 0.05 : -0.05); }) == 0);
    }
}

TEST_CASE("A tile larger than the grid sticks out at the top and the right, unless it is fitted") {
    const auto maskWith = [](std::string_view attributes, std::string_view gid, std::string_view offset = "") {
        std::string tileset = shapedTileset("<object width='32' height='8'/>",
                                            fmt::format("tilewidth='32' tileheight='48' {}", attributes));
        tileset.insert(tileset.find("<tile "), offset);
        return draftOf(readMap(tmx({3, 3}, tileset + csvLayer("walls", fmt::format("0,0,0,0,0,0,{},0,0", gid))))).mask;
    };
    CHECK(wrongPixels(maskWith("", "1"), inBox(0, 0, 32, 8)) == 0);
    CHECK(wrongPixels(maskWith("", "1", "<tileoffset x='3' y='5'/>"), inBox(3, 5, 32, 8)) == 0);
    CHECK(wrongPixels(maskWith("", "2684354561"), inBox(40, 16, 8, 32)) == 0);
    CHECK(wrongPixels(maskWith("tilerendersize='grid'", "1"), inBox(0, 32, 16, 3)) == 0);
    CHECK(wrongPixels(maskWith("tilerendersize='grid' fillmode='preserve-aspect-fit'", "1"), inBox(3, 32, 10, 3)) == 0);
}

TEST_CASE("The shapes of an object layer can be the walls") {
    CHECK(wrongPixels(maskOfWallObjects(R"(<object x="-9" y="10" width="30" height="5"/><object x="40" y="40"/>
        <object name="exit" x="30" y="30" width="9" height="9"/><object width="60" height="60"><text>Hi</text></object>)"),
                      inBox(0, 10, 21, 5)) == 0);
    CHECK(wrongPixels(maskOfWallObjects("<object x='8' y='8'><polyline points='0,0 20,0 20,20'/></object>"),
                      [](int x, int y) { return inBox(7, 7, 22, 2)(x, y) || inBox(27, 7, 2, 22)(x, y); }) == 0);
    CHECK(wrongPixels(maskOfWallObjects("<object width='40' height='16'><capsule/></object>"), [](int x, int y) {
              return std::hypot(x + 0.5 - std::clamp(x + 0.5, 8.0, 32.0), y - 7.5) < 8;
          }) == 0);

    const std::string leftHalf = shapedTileset("<object width='8' height='16'/>");
    CHECK(wrongPixels(maskOfWallObjects("<object gid='2' x='4' y='40'/>", leftHalf), inBox(4, 24, 16, 16)) == 0);
    CHECK(wrongPixels(maskOfWallObjects("<object gid='2147483649' x='4' y='40' width='32' height='8'/>", leftHalf),
                      inBox(20, 32, 16, 8)) == 0);
    CHECK(wrongPixels(maskOfWallObjects("<object gid='1' x='4' y='40' rotation='90'/>", leftHalf),
                      inBox(4, 40, 16, 8)) == 0);
}

} // namespace mazerace::maps
