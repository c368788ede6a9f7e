#include "server/maps/picture/Regions.hpp"

namespace mazerace::maps::picture {
namespace {

enum class Label : std::uint8_t { Floor, CountedFloor, Wall, Speck, LongWall, CountedWall };

using Labels = Raster<Label>;

/// Gives another label to all that is joined to the seed and has the seed's.
template <typename Visit>
Tally relabel(Labels& labels, Place seed, Label to, const Visit& visit) {
    const Label from = labels[seed];
    Tally tally;
    flood(
        labels.box(), seed, from == Label::Floor || from == Label::CountedFloor ? Joined::BySides : Joined::ByCorners,
        [&](Place place) { return labels[place] == from; },
        [&](Place place) {
            labels[place] = to;
            tally.add(place);
            visit(place);
        });
    return tally;
}

Box relabelWall(Labels& labels, Place seed, Label to) {
    return relabel(labels, seed, to, [](Place /*place*/) {}).box();
}

Region measureFloor(Labels& labels, Place seed) {
    Region region;
    const Tally tally = relabel(labels, seed, Label::CountedFloor, [&](Place place) {
        const auto wallsAlong = [&](Place step) {
            return std::ranges::count_if(std::array{place + step, place - step}, [&](Place next) {
                return labels.box().contains(next) && labels[next] == Label::LongWall;
            });
        };
        const std::int64_t across = wallsAlong({1, 0});
        const std::int64_t down = wallsAlong({0, 1});
        region.edge += across + down;
        region.corners += across * down;
    });
    region.box = region.withWalls = tally.box();
    region.area = tally.count();
    return region;
}

void labelWalls(Labels& labels, Regions& regions) {
    constexpr int specksToPicture = 40;
    forEachPlace(labels.box(), [&](Place place) {
        if (labels[place] != Label::Wall) {
            return;
        }
        if (relabelWall(labels, place, Label::LongWall).extent() * specksToPicture < labels.box().extent()) {
            relabelWall(labels, place, Label::Speck);
            ++regions.specks;
        } else {
            ++regions.wallPieces;
        }
    });
}

} // namespace

Regions measureRegions(const Dots& dots, std::optional<Place> marked) {
    Labels labels(dots.box());
    forEachPlace(dots.box(), [&](Place place) { labels[place] = dots[place].solid() ? Label::Wall : Label::Floor; });
    Regions regions;
    labelWalls(labels, regions);

    std::optional<Place> mainSeed;
    const auto measure = [&](Place seed) {
        const Region region = measureFloor(labels, seed);
        if (!mainSeed || std::pair(region.corners, region.edge) > std::pair(regions.main.corners, regions.main.edge)) {
            regions.main = region;
            mainSeed = seed;
        }
        return region;
    };
    if (marked && labels[*marked] == Label::Floor) {
        regions.marked = measure(*marked);
    }
    forEachPlace(dots.box(), [&](Place place) {
        if (labels[place] == Label::Floor) {
            measure(place);
        }
    });

    const auto includeWalls = [&](Place place) {
        for (const Place side : sides) {
            const Place next = place + side;
            if (labels.box().contains(next) && (labels[next] == Label::LongWall || labels[next] == Label::Speck)) {
                regions.main.withWalls.include(relabelWall(labels, next, Label::CountedWall));
            }
        }
    };
    if (mainSeed) {
        relabel(labels, *mainSeed, Label::Floor, includeWalls);
    }
    return regions;
}

} // namespace mazerace::maps::picture
