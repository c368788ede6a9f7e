// From the things of two moments to the fight between them. Snapshots and the spectator stream both go through here.
#pragma once

#include "client/core/Scene.hpp"
#include "common/game/View.hpp"

#include <span>

namespace mazerace::client {

/// Of one maze, by id.
struct Sighting {
    Tick tick = 0;
    std::vector<Thing> things;
};

/// At a tick from that of the first to that of the second, which may be the same one.
Fray frayBetween(const Sighting& before, const Sighting& after, double tick);

/// `ticksOn` after it was where the thing says.
SceneBolt boltOf(const Thing& bolt, double ticksOn);

SceneShot shotOf(EntityId id, Vec from, const Shot& shot, double tick);

/// Turns a racer the way that it has just fired, if it has.
void aimByShots(SceneRacer& racer, Seat seat, std::span<const SceneShot> shots);

} // namespace mazerace::client
