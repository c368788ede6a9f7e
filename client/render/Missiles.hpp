// The players' shots and the enemies' bolts. They keep no state: a shot's picture follows from its age.
#pragma once

#include "client/render/Sprites.hpp"
#include "client/render/Viewing.hpp"

namespace mazerace::client {

/// A bolt takes the colour of the enemy that it may have come from.
sf::Color boltColour(Thing::Kind source, const Fray& fray);

void addMissileFlares(std::vector<Flare>& flares, const Fray& fray, const Viewing& viewing);
void addMissileSprites(Sprites& sprites, const Fray& fray, const Viewing& viewing);

/// Tracers, muzzle flashes and the bolts' tails.
void drawStreaks(sf::RenderTarget& target, const Camera& camera, const Fray& fray, const Viewing& viewing);

} // namespace mazerace::client
