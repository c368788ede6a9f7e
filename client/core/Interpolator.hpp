// Where the rivals were at a moment between two snapshots. It never guesses ahead: a rival who waits for a late
// snapshot looks better than one who walks through a wall.
#pragma once

#include "client/core/Scene.hpp"
#include "common/game/View.hpp"

#include <deque>

namespace mazerace::client {

class Interpolator {
public:
    void add(const View& view);

    /// Without their names, and with their seats for liveries.
    std::vector<SceneRacer> rivalsAt(double tick) const;

private:
    struct Sighting {
        Tick tick = 0;
        std::vector<Thing> rivals;
    };

    std::pair<int, int> m_floorAndMaze;
    std::deque<Sighting> m_sightings;
};

inline Spot spotOf(Vec position) {
    return {static_cast<float>(position.x) / pixelUnits, static_cast<float>(position.y) / pixelUnits};
}

/// A racer part of the way from one position to another that it reached `ticks` later.
SceneRacer racerBetween(Vec from, Vec to, Tick ticks, double share);

} // namespace mazerace::client
