#include "common/features/items/Gates.hpp"

#include "common/maze/LineOfSight.hpp"
#include "common/maze/movement/SlideMovement.hpp"
#include "common/maze/search/NavGraph.hpp"

namespace mazerace::items {
namespace {

constexpr int gateMargin = 6 * pixelUnits; ///< From its line to a body's centre: more than any one step.
constexpr int furthestBehindPixels = 24;

/// With x across the gate and y along it.
Vec offsetFrom(const Thrown& gate, Vec centre, Vec place) {
    const Vec offset = place - centre;
    return gate.upright ? offset : Vec{offset.y, offset.x};
}

struct Span {
    Pixel first;
    Pixel last;

    int length() const { return last.x - first.x + last.y - first.y; }
};

Span narrowestSpan(const PixelMask& mask, Pixel from, Input heading) {
    constexpr int reach = longestGatePixels / 2;
    std::optional<Span> best;
    for (int back = 0; back <= furthestBehindPixels; back += 4) {
        const Pixel at = castRay(mask, from, from - Pixel{sign(heading.x), sign(heading.y)} * back);
        for (const Pixel arm : {Pixel{0, reach}, Pixel{reach, 0}}) {
            const Span span{castRay(mask, at, at - arm), castRay(mask, at, at + arm)};
            best = best && best->length() <= span.length() ? best : span;
        }
    }
    return *best;
}

/// Whether a racer there could get no further than a few tiles, because of the gates. In a duel, only the
/// thrower's bar the rival.
bool isShutIn(const World& world, Seat thrower, int maze, NavGraph& ways, Pixel from) {
    const auto crossesGate = [&](Pixel a, Pixel b) {
        return std::ranges::any_of(world.table<Thrown>(), [&](const auto& row) {
            const Transform& place = world.transforms.at(row.id);
            const Vec near = offsetFrom(row.component, place.position, centreOf(a));
            const Vec far = offsetFrom(row.component, place.position, centreOf(b));
            return row.component.kind == kind::gate && (row.component.thrower == thrower || world.walkers.size() > 2) &&
                   place.maze == maze && (near.x < 0) != (far.x < 0) &&
                   std::abs(far.y) <= row.component.halfLength * pixelUnits + gateMargin;
        });
    };
    std::vector<Patch> reached;
    ways.forEachPatch(tileOf(from), [&](Patch patch) { reached.push_back(patch); });
    for (std::size_t done = 0; done < reached.size() && reached.size() <= pocketTiles; ++done) {
        const Patch patch = reached[done];
        ways.forEachLink(patch, [&](Patch next, Tile /*step*/) {
            if (std::ranges::find(reached, next) == reached.end() &&
                !crossesGate(ways.anchorOf(patch), ways.anchorOf(next))) {
                reached.push_back(next);
            }
        });
    }
    return reached.size() <= pocketTiles;
}

} // namespace

bool overlaps(const Thrown& gate, Vec centre, Vec body) {
    const Vec offset = offsetFrom(gate, centre, body);
    return std::abs(offset.x) < gateMargin && std::abs(offset.y) < gate.halfLength * pixelUnits + gateMargin;
}

bool bars(const Thrown& gate, Vec centre, Seat seat, Vec from) {
    const int side = offsetFrom(gate, centre, from).x < 0 ? 1 : 2;
    return gate.kind == kind::gate && gate.thrower != seat && (gate.letsOut & side) == 0 &&
           !overlaps(gate, centre, from);
}

void raiseGate(World& world, Seat seat, Input heading) {
    const Transform racer = world.transforms.at(seat);
    const PixelMask& mask = world.mask(racer.maze);
    const Span span = narrowestSpan(mask, pixelOf(racer.position), heading);
    const Pixel centre = (span.first + span.last) / 2;
    const bool upright = span.first.x == span.last.x;
    const EntityId id =
        spawn(world, {racer.maze, positionOf(centre)},
              Thrown{kind::gate, seat, world.tick & Thrown::clockMask, upright, (span.length() + 1) / 2});

    // A tile whose middle is on the gate's line counts as beyond it.
    NavGraph ways(mask, CollisionDisc(world.tuning.bodyRadiusPixels));
    const Pixel across = upright ? Pixel{1, 0} : Pixel{0, 1};
    const Pixel before = centre - across * (tilePixels / 2 + 1);
    world.table<Thrown>().at(id).letsOut =
        (isShutIn(world, seat, racer.maze, ways, before) ? 1 : 0) |
        (isShutIn(world, seat, racer.maze, ways, before + across * tilePixels) ? 2 : 0);
}

Vec slideAmongGates(const World& world, Seat seat, Vec velocity, Events& events) {
    const Transform& racer = world.transforms.at(seat);
    const Table<Thrown>& thrown = world.table<Thrown>();
    for (const Vec attempt : {velocity, Vec{velocity.x, 0}, Vec{0, velocity.y}}) {
        const Vec to =
            slide(world.mask(racer.maze), CollisionDisc(world.tuning.bodyRadiusPixels), racer.position, attempt);
        const auto gate = std::ranges::find_if(thrown, [&](const auto& row) {
            const Transform& place = world.transforms.at(row.id);
            return place.maze == racer.maze && row.component.ageAt(world.tick) > warningTicks &&
                   bars(row.component, place.position, seat, racer.position) &&
                   overlaps(row.component, place.position, to);
        });
        if (gate == thrown.end()) {
            return to;
        }
        events.push_back({event::barred, seat, 0, gate->id});
    }
    return racer.position;
}

} // namespace mazerace::items
