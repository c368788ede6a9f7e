// The players' shots and the enemies' bolts. They keep no state: a shot's picture follows from its age.
#pragma once

#include "client/render/Sprites.hpp"
#include "client/render/Viewing.hpp"

namespace mazerace::client {

/// Hits are judged on the ground, so what flies is drawn only a little above it, and among ships not at all.
Float2 liftOf(Weapon weapon);
Float2 liftOf(ThingKind source);

/// Whether shots glance off it now.
inline bool isArmoured(const SceneEnemy& enemy) {
    return speciesOf(enemy.kind).armourPercent > 0 && enemy.pose != Pose::Recovering;
}

/// A bolt takes the colour of the enemy that it may have come from.
sf::Color boltColour(ThingKind source, const Fray& fray);

void addMissileFlares(std::vector<Flare>& flares, const Fray& fray, const Viewing& viewing);
void addMissileSprites(Sprites& sprites, const Fray& fray, const Viewing& viewing);

/// Tracers, muzzle flashes and the bolts' tails.
void drawStreaks(sf::RenderTarget& target, const Camera& camera, const Fray& fray, const Viewing& viewing);

} // namespace mazerace::client
