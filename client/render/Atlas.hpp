// Where each picture lies in the one texture that holds all of the sprites' sheets, which is Sprites::texture().
#pragma once

#include "client/render/Art.hpp"
#include "client/render/Gait.hpp"

#include <SFML/Graphics/Rect.hpp>

namespace mazerace::client {

sf::Image atlasOf(const Art& art);

sf::FloatRect racerFrame(int livery, Gait gait, bool cloth);

// These are 16x16.
sf::FloatRect coinFrame(float turns);
sf::FloatRect torchFrame(float seconds);
sf::FloatRect teleporterFrame(float seconds);
sf::FloatRect exitFrame(float opened);
sf::FloatRect chestFrame(float opened);
sf::FloatRect spikesFrame(float raised);
sf::FloatRect lampFrame();
sf::FloatRect lampGlassFrame(float seconds);
sf::FloatRect shadowFrame(bool large);
sf::FloatRect starFrame(bool large);
sf::FloatRect itemFrame(Thing::Kind item, float seconds);
sf::FloatRect weaponFrame(Weapon weapon);
sf::FloatRect heldWeaponFrame(Weapon weapon);
sf::FloatRect ammoFrame();
sf::FloatRect boltFrame(float seconds);
sf::FloatRect boltCoreFrame();

// These are 32x32.
sf::FloatRect webFrame();
sf::FloatRect sealFrame();

/// `facing` is in radians, and `walked` in pixels: 0 for one that stands.
sf::FloatRect enemyFrame(const SceneEnemy& enemy, float facing, float walked, float seconds);

/// 64x64. Phase 0 is asleep.
sf::FloatRect beastFrame(int phase, float seconds);

} // namespace mazerace::client
