// Decides who may know what. This is where the dark is enforced: a View is the only way out of the server's World.
//
// A racer is told a margin around its light, because prediction runs ahead of the server: the tiles in sight from
// anywhere within a short trip, and rivals in sight from within one tile. A floodlight has no margin.
// Nothing here affects the outcome of a match.
#pragma once

#include "common/maze/LineOfSight.hpp"
#include "common/maze/search/NavGraph.hpp"
#include "common/sim/results/FloorRecord.hpp"
#include "common/sim/view/PropCache.hpp"

namespace mazerace {

constexpr Tick tileMarginTicks = 36;
constexpr int rivalMarginPixels = tilePixels; ///< So that a rival fades in rather than pops.

/// How many tiles that is at top speed: three on foot.
constexpr int tileMarginSteps(const Tuning& tuning) {
    return (tuning.speed * tileMarginTicks + tileUnits / 2) / tileUnits;
}

/// Of a crowd of things that move, only the nearest are told, so that a snapshot stays small.
constexpr std::size_t mostInSight = 64;

/// Makes a racer's View, for the racer or for a spectator who follows them. It reads only the world's walls and racers.
/// Things that lie still are told once their tile is `revealedTo` the racer. A spectator has no such grid, and is
/// given them all.
void buildView(const World& world, const std::vector<Prop>& props, Seat seat, const Grid<SeatSet>* revealedTo,
               View& view);

/// How a racer shows to the others. It borrows `scratch`, to save making a list for each.
Thing rivalThing(const World& world, Seat seat, ComponentValues& scratch);

/// As much of an event as the racer with this view, in this maze, may know.
std::optional<Event> eventFor(const Event& event, const View& view, const PixelMask& mask);

class Visibility {
public:
    /// Call after every step and every join, before asking anything. Fixed objects must stay as they are for a floor.
    /// The first call for a floor is slow in a large maze, and may be made before anyone has joined.
    void update(const World& world);

    /// Reveals what a racer saw on this walk, in a match that has been resumed.
    void retrace(Seat seat, const Trail& trail);

    /// The racer must not have left. The view may be an old one of the same match, to use its memory again.
    void describe(const World& world, Seat seat, View& view) const;

    const std::vector<Prop>& props(const World& world) const;
    /// The tiles of a maze that the racer may know, oldest first. It only grows during a floor.
    const std::vector<Tile>& revealed(Seat seat, int maze) const;

    void prefetch() const;

private:
    /// Tiles side by side. A floor's sights take a tenth of the memory this way.
    struct Run {
        std::uint16_t x = 0;
        std::uint16_t y = 0;
        std::uint16_t length = 0;
    };

    struct Spot {
        SeatSet stoodOn = 0;
        SeatSet lookedFrom = 0;
        std::uint32_t search = 0; ///< The last to come by, and how many steps it had left.
        int stepsLeft = 0;
        std::vector<Run> inSight; ///< Worked out when the first racer looks.
    };

    struct Maze {
        void reveal(Tile tile, Seat seat);

        std::shared_ptr<const PixelMask> mask;
        std::vector<std::vector<Tile>> revealed; ///< By seat.
        Grid<SeatSet> revealedTo;
        PatchTable<Spot> spots;
        NavGraph ways;
    };

    /// A tile that a racer has stood on, and that has only the one patch, so that moving within it reveals nothing.
    struct Settled {
        int maze = Transform::nowhere;
        Tile tile;
        int coins = 0; ///< Where there are barriers.
        bool shortTorch = false;
    };

    /// One racer's look around, from wherever it could be soon.
    struct SightSearch {
        Seat seat = 0;
        std::uint32_t number = 0;
        std::vector<Barrier> barriers;
        std::optional<int> shortTorch; ///< Its radius.
    };

    static std::vector<Run> runsOf(const std::vector<Tile>& tiles);

    void beginFloor(const World& world);
    void shine(const World& world, const Prop& floodlight);
    SightSearch beginSearch(const World& world, Seat seat);
    void lookFrom(Patch patch, int stepsLeft, const SightSearch& search, Maze& maze) const;

    int m_floor = 0;
    int m_torchPixels = 0;
    std::uint32_t m_searches = 0;
    bool m_hasBarriers = false;
    std::vector<Maze> m_mazes;
    mutable PropCache m_props; ///< Brought up to date only when someone asks.
    mutable bool m_propsStale = true;
    std::vector<Settled> m_settled; ///< By seat.
};

} // namespace mazerace
