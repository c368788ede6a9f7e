// Where the rivals, and all else that moves, were at a moment between two snapshots. It never guesses ahead: a rival
// who waits for a late snapshot looks better than one who walks through a wall.
#pragma once

#include "client/core/scene/Scene.hpp"

#include <deque>

namespace mazerace::client {

/// Of one maze, by id.
struct Sighting {
    Tick tick = 0;
    std::vector<Thing> things;
    Lap lap;
};

/// At a tick from that of the first to that of the second, which may be the same one. Snapshots and the spectator
/// stream both go through here.
std::vector<SceneThing> thingsBetween(const Sighting& before, const Sighting& after, double tick);

class Interpolator {
public:
    void add(const View& view);

    /// All that moves and is not predicted, with the rivals.
    std::vector<SceneThing> thingsAt(double tick) const;

private:
    std::pair<int, int> m_floorAndMaze;
    std::deque<Sighting> m_sightings;
};

/// A racer part of the way from one position to another that it reached `ticks` later. It does not glide
/// across a jump that no feet could make.
SceneRacer racerBetween(Vec from, Vec to, Tick ticks, double share);

} // namespace mazerace::client
