#include "server/maps/Obstacle.hpp"

#include <deque>
#include <map>
#include <utility>

namespace mazerace::maps {
namespace {

Pixel nearestTo(Pixel goal, Reach& reach, Tile size, Pixel start) {
    Pixel nearest = start;
    forEachTile(size, [&](Tile tile) {
        reach.ways.forEachPatch(tile, [&](Patch patch) {
            const Pixel anchor = reach.ways.anchorOf(patch);
            if (reach.steps[patch] != Walkways::unreachable &&
                lengthSquared(anchor - goal) < lengthSquared(nearest - goal)) {
                nearest = anchor;
            }
        });
    });
    return nearest;
}

/// Walks the thin body back from the goal until a body one size larger could have come to meet it. The gap is the last
/// place on the way where that one did not fit.
Pixel gapBefore(Pixel goal, Reach& thin, int thinRadius, Reach& larger) {
    // By patches while that is still far off.
    Patch patch = thin.ways.patchAt(goal).value();
    Pixel beyond = goal;
    const auto largerGetsInto = [&] {
        const TileShape pixels = thin.ways.pixelsOf(patch);
        bool found = false;
        larger.ways.forEachPatch(thin.ways.tileOf(patch), [&](Patch inside) {
            found = found ||
                    (larger.steps[inside] != Walkways::unreachable && hasPixel(pixels, larger.ways.anchorOf(inside)));
        });
        return found;
    };
    while (!largerGetsInto()) {
        beyond = thin.ways.anchorOf(patch);
        Patch back = patch;
        thin.ways.forEachLink(
            patch, [&](Patch next, Tile /*step*/) { back = thin.steps[next] < thin.steps[back] ? next : back; });
        patch = back;
    }

    // Then pixel by pixel, nearest first, and on into the gap, so that it is named by a tile of its own.
    std::map<Pixel, Pixel> onward{{beyond, beyond}};
    for (std::deque<Pixel> open{beyond}; !open.empty(); open.pop_front()) {
        Pixel pixel = open.front();
        if (larger.includes(pixel)) {
            for (int depth = 0; depth <= thinRadius + 1; ++depth) {
                pixel = onward.at(pixel);
            }
            return pixel;
        }
        for (const Tile step : sideSteps) {
            const Pixel next = pixel + Pixel{step.x, step.y};
            if (thin.ways.canStand(next) && onward.try_emplace(next, pixel).second) {
                open.push_back(next);
            }
        }
    }
    return goal;
}

} // namespace

// Only two sizes of body are held at once, since each takes 30 MiB on the largest map.
std::vector<Obstacle> findObstacles(const PixelMask& mask, const Footprint& body, Pixel start, Reach reach,
                                    const std::vector<Pixel>& goals) {
    std::vector<Obstacle> obstacles;
    std::vector<std::size_t> behindGaps;
    if (!goals.empty()) {
        Reach point(Walkways(mask, Footprint(0)), start);
        for (const Pixel goal : goals) {
            if (point.includes(goal)) {
                behindGaps.push_back(obstacles.size());
            }
            obstacles.push_back({false, nearestTo(goal, reach, mask.size(), start)});
        }
    }
    for (int radius = body.radius() - 1; !behindGaps.empty(); --radius) {
        Reach thin(Walkways(mask, Footprint(radius)), start);
        for (const std::size_t index : std::exchange(behindGaps, {})) {
            if (thin.includes(goals[index])) {
                obstacles[index] = {true, gapBefore(goals[index], thin, radius, reach)};
            } else {
                behindGaps.push_back(index);
            }
        }
        reach = std::move(thin);
    }
    return obstacles;
}

} // namespace mazerace::maps
