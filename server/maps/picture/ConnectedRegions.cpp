#include "server/maps/picture/ConnectedRegions.hpp"

namespace mazerace::maps::picture {
namespace {

enum class RegionLabel : std::uint8_t { Floor, CountedFloor, Wall, Speck, LongWall, CountedWall };

using RegionLabels = PixelGrid<RegionLabel>;

/// Gives another label to all that is joined to the seed and has the seed's.
template <typename Visit>
Tally relabel(RegionLabels& labels, Place seed, RegionLabel to, const Visit& visit) {
    const RegionLabel from = labels[seed];
    Tally tally;
    flood(
        labels.box(), seed,
        from == RegionLabel::Floor || from == RegionLabel::CountedFloor ? Joined::BySides : Joined::ByCorners,
        [&](Place place) { return labels[place] == from; },
        [&](Place place) {
            labels[place] = to;
            tally.add(place);
            visit(place);
        });
    return tally;
}

PixelBox relabelWall(RegionLabels& labels, Place seed, RegionLabel to) {
    return relabel(labels, seed, to, [](Place /*place*/) {}).box();
}

Region measureFloor(RegionLabels& labels, Place seed) {
    Region region;
    const Tally tally = relabel(labels, seed, RegionLabel::CountedFloor, [&](Place place) {
        const auto wallsAlong = [&](Place step) {
            return std::ranges::count_if(std::array{place + step, place - step}, [&](Place next) {
                return labels.box().contains(next) && labels[next] == RegionLabel::LongWall;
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

void labelWalls(RegionLabels& labels, Regions& regions) {
    constexpr int specksToPicture = 40;
    forEachPlace(labels.box(), [&](Place place) {
        if (labels[place] != RegionLabel::Wall) {
            return;
        }
        if (relabelWall(labels, place, RegionLabel::LongWall).extent() * specksToPicture < labels.box().extent()) {
            relabelWall(labels, place, RegionLabel::Speck);
            ++regions.specks;
        } else {
            ++regions.wallPieces;
        }
    });
}

} // namespace

Regions measureRegions(const PixelInfos& dots, std::optional<Place> marked) {
    RegionLabels labels(dots.box());
    forEachPlace(dots.box(),
                 [&](Place place) { labels[place] = dots[place].solid() ? RegionLabel::Wall : RegionLabel::Floor; });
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
    if (marked && labels[*marked] == RegionLabel::Floor) {
        regions.marked = measure(*marked);
    }
    forEachPlace(dots.box(), [&](Place place) {
        if (labels[place] == RegionLabel::Floor) {
            measure(place);
        }
    });

    const auto includeWalls = [&](Place place) {
        for (const Place side : sides) {
            const Place next = place + side;
            if (labels.box().contains(next) &&
                (labels[next] == RegionLabel::LongWall || labels[next] == RegionLabel::Speck)) {
                regions.main.withWalls.include(relabelWall(labels, next, RegionLabel::CountedWall));
            }
        }
    };
    if (mainSeed) {
        relabel(labels, *mainSeed, RegionLabel::Floor, includeWalls);
    }
    return regions;
}

} // namespace mazerace::maps::picture
