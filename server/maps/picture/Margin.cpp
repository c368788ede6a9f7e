#include "server/maps/picture/Margin.hpp"

namespace mazerace::maps::picture {
namespace {

constexpr int sameWallColour = 24;

template <typename Test>
double shareOf(const Box& line, const Test& test) {
    int count = 0;
    forEachPlace(line, [&](Place place) { count += test(place) ? 1 : 0; });
    return static_cast<double>(count) / line.extent();
}

} // namespace

Box boxWithinMargin(const Image& image, const Dots& dots, Rgb wall, const Region& floor) {
    if (floor.edge == 0) {
        return image.box();
    }
    const auto isWall = [&](Place place) { return dots[place].wall(); };
    Box kept = floor.box;
    for (const Place side : sides) {
        const auto beginsMargin = [&](Place place) {
            return isWall(place) && isWall(place - side) && image[place].distanceTo(wall) > sameWallColour &&
                   image[place].distanceTo(image[place - side]) > sameWallColour;
        };
        bool passedWall = false;
        for (Box line = floor.box.edge(side); floor.withWalls.contains(line.low);
             line = {line.low + side, line.high + side}) {
            if (passedWall && shareOf(line, beginsMargin) > 0.5) {
                break;
            }
            passedWall = passedWall || shareOf(line, isWall) > 0.5;
            kept.include(line);
        }
    }
    return kept;
}

bool runsAllRound(const Dots& dots, const Region& floor) {
    return floor.edge > 0 && std::ranges::all_of(sides, [&](Place side) {
               // A window's corners may be round.
               const Box edge = floor.box.edge(side);
               const Place corner = Place{std::abs(side.y), std::abs(side.x)} * (edge.extent() / 20);
               return shareOf({edge.low + corner, edge.high - corner},
                              [&](Place place) { return dots[place].wall(); }) == 0;
           });
}

} // namespace mazerace::maps::picture
