// Routes through a maze that is only partly known.
//
// A tile that nobody has seen is taken to be open, at a higher cost. So a bot heads for a glint or along the exit's
// bearing by the most hopeful way, and thinks again when a wall comes into view across it.
#pragma once

#include "common/base/Random.hpp"
#include "common/maze/movement/BounceMovement.hpp"
#include "common/maze/search/Flood.hpp"
#include "common/sim/view/KnownMaze.hpp"

#include <functional>
#include <span>

namespace mazerace::bots {

/// A pixel in each patch on the way, from the goal back to the first step. Empty if there is no way.
using Route = std::vector<Pixel>;

class RoutePlanner {
public:
    static constexpr int stepCost = 4; ///< Over a tile that has been seen.
    static constexpr int noWay = 1 << 26;

    RoutePlanner(std::shared_ptr<const KnownMaze> maze, const CollisionDisc& body, Random& random);
    RoutePlanner(const RoutePlanner&) = delete;
    RoutePlanner& operator=(const RoutePlanner&) = delete;

    /// Takes in the tiles that have become known. True if any of them has a wall, or the barriers have changed.
    bool catchUp(std::vector<Barrier> barriers = {});

    /// Makes a tile dearer by up to six steps.
    void markSlow(Tile tile, int steps = 1);

    /// What it may cost to get to each target.
    std::vector<int> costsFrom(Pixel from, std::span<const Pixel> targets);

    /// To a target far into the unknown, it may go only part of the way.
    Route routeTo(Pixel from, Pixel target);

    Route routeToNearest(Pixel from, const std::function<bool(Tile)>& isGoal);

    /// Whether the route still leads where it did.
    bool holds(const Route& route);

    NavGraph& ways() { return m_ways; }

private:
    /// The patch by which a target is best approached: its own, if the search got there.
    struct Approach {
        Flood::Place place;
        int cost = noWay;
    };

    std::vector<Approach> approach(Pixel from, std::span<const Pixel> targets);
    Route routeBackFrom(Flood::Place end, Pixel goal);

    std::shared_ptr<const KnownMaze> m_maze;
    std::size_t m_tilesRead = 0;
    PixelMask m_hoped;
    std::vector<Barrier> m_barriers; ///< These are walls in it.
    NavGraph m_ways;
    Flood m_flood;
};

} // namespace mazerace::bots
