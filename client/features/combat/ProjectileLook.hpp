// The players' shots and the enemies' bolts. They keep no state: a shot's picture follows from its age.
#pragma once

#include "client/features/combat/CombatLook.hpp"

namespace mazerace::client {

/// Hits are judged on the ground, so what flies is drawn only a little above it, and among ships not at all.
Float2 liftOf(Weapon weapon);
Float2 liftOf(ThingKind source);

/// A bolt takes the colour of the enemy that it may have come from.
Rgba boltColour(ThingKind source, const CombatScene& fight);

void addMissileFlares(std::vector<Flare>& flares, const CombatScene& fight, const ViewContext& viewing);
void addMissileSprites(SpriteBatch& sprites, const CombatScene& fight, const ViewContext& viewing);

/// Tracers, muzzle flashes and the bolts' tails.
void addStreaks(Mesh& mesh, const Camera& camera, const CombatScene& fight, const ViewContext& viewing);

} // namespace mazerace::client
