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
    Lap lap;
};

/// At a tick from that of the first to that of the second, which may be the same one.
Fray frayBetween(const Sighting& before, const Sighting& after, double tick);

/// `ticksOn` after it was where the thing says.
SceneBolt boltOf(const Thing& bolt, double ticksOn);

SceneShot shotOf(EntityId id, Vec from, const Shot& shot, double tick);

/// An orb that has just been eaten frightens the ghosts at once, though they are drawn as they were before it.
void applyFright(Fray& fray, const Stage& stage, double tick, double ghostsTick);

void markOwnGhosts(Fray& fray, Seat seat);

/// In a maze that wraps, moves all that is in the scene to its copy that is nearest to the own racer.
void gatherRoundSelf(Scene& scene);

/// Turns a racer the way that it has just fired, if it has.
void aimByShots(SceneRacer& racer, Seat seat, std::span<const SceneShot> shots);

} // namespace mazerace::client
