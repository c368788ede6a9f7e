#include "server/maps/Obstacle.hpp"

#include <deque>

namespace mazerace::maps {

ObstacleFinder::Walker& ObstacleFinder::walker(int radius) {
    if (!m_walkers.contains(radius)) {
        Walkways ways(*m_mask, Footprint(radius));
        Walkways::Steps steps = ways.stepsFrom(m_start);
        m_walkers.emplace(radius, Walker{std::move(ways), std::move(steps)});
    }
    return m_walkers.at(radius);
}

Obstacle ObstacleFinder::before(Pixel goal) {
    if (walker(0).reaches(goal)) {
        int radius = m_radius - 1;
        while (!walker(radius).reaches(goal)) {
            --radius;
        }
        return {true, gapBefore(goal, radius)};
    }
    Walker& body = walker(m_radius);
    Pixel nearest = m_start;
    forEachTile(m_mask->size(), [&](Tile tile) {
        body.ways.forEachPatch(tile, [&](Patch patch) {
            const Pixel anchor = body.ways.anchorOf(patch);
            if (body.steps[patch] != Walkways::unreachable &&
                lengthSquared(anchor - goal) < lengthSquared(nearest - goal)) {
                nearest = anchor;
            }
        });
    });
    return {false, nearest};
}

/// Walks the thin body back from the goal until a body one size larger could have come to meet it. The gap is the last
/// place on the way where that one did not fit.
Pixel ObstacleFinder::gapBefore(Pixel goal, int thinRadius) {
    Walker& thin = walker(thinRadius);
    Walker& larger = walker(thinRadius + 1);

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
        if (larger.reaches(pixel)) {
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

} // namespace mazerace::maps
