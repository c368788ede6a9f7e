// Decides who may know what. This is where the dark is enforced: a View is the only way out of the server's World.
//
// A racer is told a margin around its light, because prediction runs ahead of the server: the tiles in sight from
// anywhere within a short walk, and rivals in sight from within one tile. Nothing here affects the outcome of a match.
#pragma once

#include "common/game/View.hpp"
#include "common/maze/Walkways.hpp"

namespace mazerace {

constexpr int tileMarginSteps = 3;            ///< 0.6 s on foot.
constexpr int rivalMarginPixels = tilePixels; ///< So that a rival fades in rather than pops.

std::vector<Thing> rivalsInSight(const World& world, Seat viewer);

class Vision {
public:
    /// Call after every step and every join, before asking anything.
    void update(const World& world);

    /// The racer must not have left.
    View viewOf(const World& world, Seat seat) const;

    /// The tiles of a maze that the racer may know, oldest first. It only grows during a floor.
    const std::vector<Tile>& revealed(Seat seat, int maze) const;

private:
    /// What is the same for every racer in a maze.
    struct Sightlines {
        std::shared_ptr<const PixelMask> mask;
        Walkways ways;
        PatchTable<std::vector<Tile>> inSightFrom;
    };

    struct Knowledge {
        struct Marks {
            bool lookedFrom = false;
            bool stoodOn = false;
        };

        PatchTable<Marks> marks;
        Grid<std::uint8_t> isRevealed;
        std::vector<Tile> revealed;
    };

    void lookFrom(Patch patch, int stepsLeft, Sightlines& sightlines, Knowledge& knowledge) const;

    int m_floor = 0;
    int m_torchPixels = 0;
    std::vector<Sightlines> m_sightlines;
    std::map<std::pair<Seat, int>, Knowledge> m_knowledge;
};

} // namespace mazerace
