#include "server/maps/NarrowGaps.hpp"

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <map>

namespace mazerace::maps {
namespace {

/// In both graphs together: those of the largest open map, and a quarter more. Past that, no gap is looked for.
constexpr std::size_t mostSearchedPatches = std::size_t{maxMazeTiles} * maxMazeTiles * 5 / 4;

template <typename Visit>
void forEachReachedAnchor(const FloodFill& reach, const Visit& visit) {
    for (Patch patch = 0; patch < reach.ways.knownPatches(); ++patch) {
        if (reach.steps[patch] != NavGraph::unreachable) {
            visit(reach.ways.anchorOf(patch));
        }
    }
}

Pixel nearestTo(Pixel goal, const FloodFill& reach) {
    std::optional<Pixel> nearest;
    forEachReachedAnchor(reach, [&](Pixel anchor) {
        nearest = !nearest || lengthSquared(anchor - goal) < lengthSquared(*nearest - goal) ? anchor : nearest;
    });
    return nearest.value_or(goal);
}

/// Walks a thinner body from a goal until it meets the racer. Each graph then covers only its own side of the gap,
/// which matters, since one of the largest map takes 30 MiB.
class GapFinder {
public:
    GapFinder(const PixelMask& mask, const CollisionDisc& body, int thinRadius, FloodFill& reach)
        : m_thin(mask, CollisionDisc(thinRadius)),
          m_reach(reach),
          m_reachedTiles(mask.size()),
          m_radius(body.radius()) {
        forEachReachedAnchor(reach, [&](Pixel anchor) { m_reachedTiles[tileOf(anchor)] = 1; });
    }

    std::optional<Pixel> gapBefore(Pixel goal) {
        NavGraph::Steps steps(NavGraph::unreachable);
        std::deque<Patch> open{m_thin.patchAt(goal).value()};
        steps[open.front()] = 0;
        for (; !open.empty() && m_thin.knownPatches() + m_reach.ways.knownPatches() <= mostSearchedPatches;
             open.pop_front()) {
            const Patch patch = open.front();
            if (racerGetsInto(patch)) {
                // The patch before this one may be a sliver on the racer's side of the gap.
                return gapNear(m_thin.anchorOf(stepBack(stepBack(patch, steps), steps)));
            }
            const int further = steps[patch] + 1;
            m_thin.forEachLink(patch, [&](Patch next, Tile /*step*/) {
                if (steps[next] == NavGraph::unreachable) {
                    steps[next] = further;
                    open.push_back(next);
                }
            });
        }
        return std::nullopt;
    }

private:
    bool racerGetsInto(Patch patch) {
        bool found = false;
        if (m_reachedTiles[m_thin.tileOf(patch)] != 0) {
            const TileShape pixels = m_thin.pixelsOf(patch);
            m_reach.ways.forEachPatch(m_thin.tileOf(patch), [&](Patch inside) {
                found = found || (m_reach.steps[inside] != NavGraph::unreachable &&
                                  hasPixel(pixels, m_reach.ways.anchorOf(inside)));
            });
        }
        return found;
    }

    Patch stepBack(Patch patch, const NavGraph::Steps& steps) {
        Patch back = patch;
        m_thin.forEachLink(patch, [&](Patch next, Tile /*step*/) {
            back = steps[next] != NavGraph::unreachable && steps[next] < steps[back] ? next : back;
        });
        return back;
    }

    /// Pixel by pixel to the racer, nearest first, and back until clear of its body, which is in the gap.
    Pixel gapNear(Pixel beyond) {
        std::map<Pixel, Pixel> onward{{beyond, beyond}};
        for (std::deque<Pixel> open{beyond}; !open.empty(); open.pop_front()) {
            Pixel pixel = open.front();
            if (m_reach.includes(pixel)) {
                const Pixel racer = pixel;
                while (pixel != beyond &&
                       std::max(std::abs(pixel.x - racer.x), std::abs(pixel.y - racer.y)) <= m_radius) {
                    pixel = onward.at(pixel);
                }
                return pixel;
            }
            for (const Tile step : sideSteps) {
                const Pixel next = pixel + Pixel{step.x, step.y};
                if (m_thin.canStand(next) && onward.try_emplace(next, pixel).second) {
                    open.push_back(next);
                }
            }
        }
        return beyond;
    }

    NavGraph m_thin;
    FloodFill& m_reach;
    Grid<std::uint8_t> m_reachedTiles; ///< Asking the racer's graph about any other would make it grow.
    int m_radius;
};

} // namespace

std::vector<Obstacle> findObstacles(const PixelMask& mask, const CollisionDisc& body, FloodFill& reach,
                                    const std::vector<Pixel>& goals) {
    std::vector<Obstacle> obstacles;
    obstacles.reserve(goals.size());
    for (const Pixel goal : goals) {
        obstacles.push_back({false, nearestTo(goal, reach)});
    }
    // The widest body that gets through shows the gap that was meant as the way.
    for (int radius = body.radius() - 1; radius >= 0 && !goals.empty(); --radius) {
        GapFinder finder(mask, body, radius, reach);
        for (std::size_t index = 0; index < goals.size(); ++index) {
            if (const auto gap = obstacles[index].isGap ? std::nullopt : finder.gapBefore(goals[index])) {
                obstacles[index] = {true, *gap};
            }
        }
    }
    return obstacles;
}

} // namespace mazerace::maps
