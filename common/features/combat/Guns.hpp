// Players' shots, which arrive at once, and enemies' bolts, which fly.
//
// A player sees the enemies in the past: by the trip of a snapshot, by interpolation, and by how far prediction runs
// ahead. So each input that fires says how many ticks that is, and the shot is traced among the enemies as they stood
// then, up to PositionHistory::longestLag. The walls do not move, and the shooter is where prediction had put them.
#pragma once

#include "common/features/combat/Bestiary.hpp"
#include "common/features/combat/DetailBits.hpp"
#include "common/sim/World.hpp"
#include "common/sim/entities/PositionHistory.hpp"

#include <span>

namespace mazerace {

struct Target {
    EntityId id = 0;
    Vec centre;
    int radius = 0;
};

struct Pellet {
    Angle angle = 0;
    int length = 0;
    std::vector<EntityId> hits; ///< The nearest first.
};

/// A client calls this too, to draw its own shot before the server has heard of it.
std::vector<Pellet> traceShot(const PixelMask& mask, Vec from, Angle aim, const Gun& gun,
                              std::span<const Target> targets);

/// Whether an enemy's beam would hurt a player at that place.
bool inBeam(const PixelMask& mask, Vec from, Bearing bearing, Vec place);

/// These two are predicted. They say that a gun was fired, or that a bolt struck, and change nobody's health.
void pullTriggers(World& world, const Inputs& inputs, Events& events);
void flyBolts(World& world, Events& events);

/// Takes the health of the enemies that were hit, and leaves traces. One that is hit knows where it came from.
void resolveShots(World& world, const Inputs& inputs, Events& events);

/// For walk().
int speedAmongWebs(const World& world, const Transform& racer);
/// Shots, and webs, whose time is up.
void clearTraces(World& world);

} // namespace mazerace
