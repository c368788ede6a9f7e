// Where the rivals and enemies were at a moment between two snapshots. It never guesses ahead: a rival who waits for a
// late snapshot looks better than one who walks through a wall.
#pragma once

#include "client/core/FrayBuilder.hpp"

#include <deque>

namespace mazerace::client {

class Interpolator {
public:
    void add(const View& view);

    /// Without their names, and with their seats for liveries.
    std::vector<SceneRacer> rivalsAt(double tick) const;

    Fray frayAt(double tick) const;

private:
    /// The sightings on either side of a tick. Null before the first.
    std::pair<const Sighting*, const Sighting*> around(double tick) const;

    bool m_armed = false;
    bool m_flying = false;
    std::pair<int, int> m_floorAndMaze;
    std::deque<Sighting> m_sightings;
};

inline Spot spotOf(Vec position) {
    return {static_cast<float>(position.x) / pixelUnits, static_cast<float>(position.y) / pixelUnits};
}

float radiansOf(Bearing bearing);
SceneShip sceneShipOf(const ShipLook& look);

/// A racer part of the way from one position to another that it reached `ticks` later. It does not glide
/// across a jump that no feet could make.
SceneRacer racerBetween(Vec from, Vec to, Tick ticks, double share);

} // namespace mazerace::client
