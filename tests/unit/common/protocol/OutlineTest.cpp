#include "common/protocol/detail/TileOutlineCodec.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Masks.hpp"
#include "tests/support/Seeds.hpp"

namespace mazerace::protocol::detail {

TEST_CASE("Any shape survives its outline and a smooth one takes a few bytes") {
    std::size_t smoothBytes = 0;
    constexpr int rounds = 2000;
    for (int round = 0; round < rounds; ++round) {
        CAPTURE(test::seed(round));
        Random random(test::seed(round), "shapes");
        const int radius = random.between(6, 60);
        const Vec away = alongBearing(random.below(bearingSteps), radius);
        const int noise = round % 2 == 0 ? 0 : random.below(100);
        const TileShape shape = test::paintMask({1, 1}, [&](Pixel pixel) {
                                    return within(pixel, {8 + away.x, 8 + away.y}, radius) != random.percent(noise);
                                }).shape({0, 0});
        const Bytes outline = outlineOf(shape);
        REQUIRE(shapeOfOutline(outline) == shape);
        REQUIRE_FALSE(shapeOfOutline(ByteView(outline).first(outline.size() - 1)));
        smoothBytes += round % 2 == 0 ? outline.size() : 0;
    }
    CHECK(smoothBytes < 8 * rounds / 2);
}

TEST_CASE("An outline has the bits that the protocol gives") {
    // A new row that starts open, with an edge at 3; that edge one to the right; and 14 rows the same.
    TileShape shape{};
    shape.fill(0xfff0);
    shape[0] = 0xfff8;
    CHECK(toHex(outlineOf(shape)) == "70f4ff07");
}

TEST_CASE("Any bytes are an outline or are refused") {
    Random random(test::seed(), "rubbish");
    CAPTURE(test::seed());
    int accepted = 0;
    for (int round = 0; round < 5000; ++round) {
        Bytes bytes(static_cast<std::size_t>(random.below(32)));
        random.fill(bytes);
        if (const std::optional<TileShape> shape = shapeOfOutline(bytes)) {
            REQUIRE(outlineOf(*shape).size() <= bytes.size() + tilePixels);
            ++accepted;
        }
    }
    CHECK((accepted > 0 && accepted < 5000));
}

} // namespace mazerace::protocol::detail
