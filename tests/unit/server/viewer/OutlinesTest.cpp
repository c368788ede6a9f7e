#include "server/viewer/Outlines.hpp"

#include "tests/support/Catch.hpp"

namespace mazerace::viewer {
namespace {

using client::Float2;

float areaOf(const std::vector<Float2>& corners) {
    float twice = 0;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Float2 next = corners[(index + 1) % corners.size()];
        twice += corners[index].x * next.y - corners[index].y * next.x;
    }
    return std::abs(twice) / 2;
}

} // namespace

TEST_CASE("A ring's quads become one outline of the same area, in their mean colour") {
    client::Mesh mesh;
    mesh.addRing({50, 50}, 20, 30, {255, 0, 0, 200}, {255, 0, 0, 0});
    const std::vector<Outline> outlines = outlinesOf(mesh);
    REQUIRE(outlines.size() == 1);
    CHECK(outlines[0].colour == client::Rgba(255, 0, 0, 100));
    CHECK(std::abs(areaOf(outlines[0].corners) - client::fullTurn / 2 * (30 * 30 - 20 * 20)) < 10);
}

TEST_CASE("Shapes stay apart unless they touch in one colour, and clear ones are left out") {
    client::Mesh mesh;
    mesh.addRectangle({0, 0}, {2, 2}, client::white);
    mesh.addTriangle({{2, 0}}, {{4, 0}}, {{2, 2}});
    mesh.addRectangle({9, 0}, {2, 2}, client::white);
    mesh.addRectangle({11, 0}, {1, 2}, client::black);
    mesh.addRectangle({20, 0}, {1, 2}, client::transparent);
    std::vector<float> areas;
    std::ranges::transform(outlinesOf(mesh), std::back_inserter(areas),
                           [](const Outline& each) { return areaOf(each.corners); });
    CHECK(areas == std::vector<float>{6, 4, 2});
}

} // namespace mazerace::viewer
