// Where each picture lies in the one texture that holds all of the sprites' sheets, which is Sprites::texture().
#pragma once

#include "client/render/Art.hpp"
#include "client/render/Gait.hpp"

#include <SFML/Graphics/Rect.hpp>

namespace mazerace::client {

sf::Image atlasOf(const Art& art);

sf::FloatRect racerFrame(int livery, Gait gait, bool cloth);

/// 20x20. `facing` is in radians. The `cloth` is in greys, to be dyed and drawn over the rest.
sf::FloatRect shipFrame(int livery, float facing, bool cloth);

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
sf::FloatRect itemFrame(ThingKind item, float seconds);
sf::FloatRect weaponFrame(Weapon weapon);
sf::FloatRect heldWeaponFrame(Weapon weapon);
sf::FloatRect ammoFrame();
sf::FloatRect boltFrame(float seconds);
sf::FloatRect boltCoreFrame();
sf::FloatRect keycardFrame(int rank);
sf::FloatRect lockFrame(int rank);
sf::FloatRect smallArtifactFrame();
sf::FloatRect pupilFrame();
sf::FloatRect smallBlastFrame(float age);
sf::FloatRect flameFrame(float seconds);
sf::FloatRect ghostIconFrame(GhostRole role);
sf::FloatRect lifeFrame();
sf::FloatRect dotFrame();
sf::FloatRect orbFrame(int frame); ///< There are four, which repeat.
sf::FloatRect turnFrame();         ///< It points to the right.
sf::FloatRect headstoneFrame(GhostRole role);
sf::FloatRect digitFrame(int digit);
sf::FloatRect ghostEyesFrame(GhostRole role, bool frightened);
sf::FloatRect wispFrame(float seconds); ///< In greys, with its tail to the left.

/// 20x24, without its eyes. For Side::Left it is to be mirrored.
sf::FloatRect ghostFrame(GhostRole role, Side heading, bool frightened, float seconds);

// These are 32x32.
sf::FloatRect webFrame();
sf::FloatRect sealFrame();
sf::FloatRect artifactFrame(float seconds);
sf::FloatRect cageFrame();
sf::FloatRect portalFrame(float seconds);
sf::FloatRect hoopFrame(bool open);
sf::FloatRect denGateFrame();
sf::FloatRect sigilFrame(); ///< In greys.

/// 32x32. `age` runs from 0 to 1. A `grey` one is to be dyed.
sf::FloatRect blastFrame(float age, bool grey);

/// 24x8: the left half of a gate.
sf::FloatRect gateFrame(int rank);

/// 48x48.
sf::FloatRect mouthFrame(float opened);

/// `facing` is in radians, and `walked` in pixels: 0 for one that stands.
sf::FloatRect enemyFrame(const SceneEnemy& enemy, float facing, float walked, float seconds);

/// 64x64. Phase 0 is asleep.
sf::FloatRect beastFrame(int phase, float seconds);

} // namespace mazerace::client
