// What every enemy does: it rests until it sees or hears a player, hunts, warns, strikes, recovers, and forgets.
// A species differs in its row of the Bestiary, and in the attack that it chooses. Enemies live in a floor's first
// maze.
#pragma once

#include "common/features/combat/Components.hpp"
#include "common/sim/World.hpp"

namespace mazerace {

constexpr int shotHeardWithin = 8 * tileUnits;
constexpr Tick memoryTicks = secondsToTicks(7); ///< Then one that has sensed nothing rests again.
constexpr Tick webTicks = secondsToTicks(10);
constexpr std::size_t mostEnemies = 512;

EntityId spawnEnemy(World& world, ThingKind kind, Vec position, int pack = 0);

/// A boss sleeps, and cannot be hurt, until this.
void wakeBoss(World& world, EntityId id, Events& events);

/// Pushes a player whom a dash has hit.
using Knockback = void (*)(World& world, Seat seat, Vec velocity);
/// One tick, after the players' shots. Gives the enemies that have just died.
std::vector<EntityId> runEnemies(World& world, Events& events, Knockback knockback = nullptr);

} // namespace mazerace
