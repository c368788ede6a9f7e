#include "server/maps/picture/MarginCropping.hpp"

namespace mazerace::maps::picture {
namespace {

constexpr int sameWallColour = 24;

template <typename Test>
double shareOf(const PixelBox& line, const Test& test) {
    int count = 0;
    forEachPlace(line, [&](Place place) { count += test(place) ? 1 : 0; });
    return static_cast<double>(count) / line.extent();
}

} // namespace

PixelBox boxWithinMargin(const Image& image, const PixelInfos& dots, Rgb8 wall, const Region& floor) {
    if (floor.edge == 0) {
        return image.box();
    }
    const auto isWall = [&](Place place) { return dots[place].wall(); };
    PixelBox kept = floor.box;
    for (const Place side : sides) {
        const auto beginsMargin = [&](Place place) {
            return isWall(place) && isWall(place - side) && image[place].distanceTo(wall) > sameWallColour &&
                   image[place].distanceTo(image[place - side]) > sameWallColour;
        };
        bool passedWall = false;
        for (PixelBox line = floor.box.edge(side); floor.withWalls.contains(line.low);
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

bool runsAllRound(const PixelInfos& dots, const Region& floor) {
    return floor.edge > 0 && std::ranges::all_of(sides, [&](Place side) {
               // A window's corners may be round.
               const PixelBox edge = floor.box.edge(side);
               const Place corner = Place{std::abs(side.y), std::abs(side.x)} * (edge.extent() / 20);
               return shareOf({edge.low + corner, edge.high - corner},
                              [&](Place place) { return dots[place].wall(); }) == 0;
           });
}

} // namespace mazerace::maps::picture
