// Decides who may know what. This is where the dark is enforced: a View is the only way out of the server's World.
//
// A racer is told a margin around its light, because prediction runs ahead of the server: the tiles in sight from
// anywhere within a short trip, and rivals in sight from within one tile. Nothing here affects the outcome of a match.
#pragma once

#include "common/game/FloorRecord.hpp"
#include "common/maze/Sight.hpp"
#include "common/maze/Walkways.hpp"

namespace mazerace {

constexpr Tick tileMarginTicks = 36;
constexpr int rivalMarginPixels = tilePixels; ///< So that a rival fades in rather than pops.

/// How many tiles that is at top speed: three on foot.
constexpr int tileMarginSteps(const Tuning& tuning) {
    return (tuning.speed * tileMarginTicks + tileUnits / 2) / tileUnits;
}

void addRivalsInSight(const World& world, Seat viewer, std::vector<Thing>& things);

/// Sorts the fleeting things around a racer into those that are in sight, and the noise of the rest.
class Senses {
public:
    /// Of a crowd, only the nearest are told, so that a snapshot stays small.
    static constexpr std::size_t mostInSight = 64;

    Senses(const PixelMask& mask, const View& view);

    /// In the order of their ids.
    void consider(const Thing& thing);

    /// Merges them into the view's things.
    void tell(View& view);

private:
    Lookout m_lookout;
    Vec m_position;
    Seat m_seat;
    int m_earshot;
    int m_eyeshot;
    Lap m_lap;
    std::vector<Thing> m_inSight;
    Noises m_noises;
};

class Vision {
public:
    /// Call after every step and every join, before asking anything. Fixed objects must stay as they are for a floor.
    /// The first call for a floor is slow in a large maze, and may be made before anyone has joined.
    void update(const World& world);

    /// Reveals what a racer saw on this walk, in a match that has been resumed.
    void retrace(Seat seat, const Trail& trail);

    /// The racer must not have left.
    View viewOf(const World& world, Seat seat) const;

    /// The same, written over an old view, to use its memory again.
    void describe(const World& world, Seat seat, View& view) const;

    /// The tiles of a maze that the racer may know, oldest first. It only grows during a floor.
    const std::vector<Tile>& revealed(Seat seat, int maze) const;

    void prefetch() const;

private:
    using SeatSet = std::uint64_t;

    struct Spot {
        SeatSet stoodOn = 0;
        SeatSet lookedFrom = 0;
        std::uint32_t outing = 0; ///< The last to come by, and how many steps it had left.
        int stepsLeft = 0;
        std::vector<Tile> inSight; ///< Worked out when the first racer looks.
    };

    /// What one racer has been shown of one maze.
    struct Knowledge {
        std::vector<Tile> tiles;
        std::vector<Thing> things; ///< The fixed objects on those, by id, except for coins.
    };

    struct KnownCoin {
        Thing thing;
        SeatSet revealedTo = 0;
    };

    struct Maze {
        std::shared_ptr<const PixelMask> mask;
        Vec exit;
        std::vector<Knowledge> knowledge; ///< By seat.
        std::vector<KnownCoin> coins;     ///< By id.
        std::multimap<Tile, Thing> objects;
        Grid<SeatSet> revealedTo;
        PatchTable<Spot> spots;
        Walkways ways;
    };

    /// A tile that a racer has stood on, and that has only the one patch, so that moving within it reveals nothing.
    struct Settled {
        int maze = Transform::nowhere;
        Tile tile;
        int coins = 0; ///< Where there are doors.
    };

    /// One racer's look around, from wherever it could be soon.
    struct Outing {
        Seat seat = 0;
        std::uint32_t number = 0;
        std::vector<Barrier> barriers;
    };

    void beginFloor(const World& world);
    static void addActors(const World& world, const Maze& maze, View& view);
    static void reveal(Tile tile, Seat seat, Maze& maze);
    Outing beginOuting(const World& world, Seat seat);
    void lookFrom(Patch patch, int stepsLeft, const Outing& outing, Maze& maze) const;

    int m_floor = 0;
    int m_torchPixels = 0;
    std::uint32_t m_outings = 0;
    std::vector<Maze> m_mazes;
    std::vector<Settled> m_settled; ///< By seat.
};

} // namespace mazerace
