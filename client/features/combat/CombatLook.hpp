// How a fight looks: its items and weapons, its enemies, and what happens to them.
#pragma once

#include "client/features/combat/CombatScene.hpp"
#include "client/features/combat/EnemyLooks.hpp"
#include "client/render/ModeLook.hpp"

namespace mazerace::client {

extern const FeatureLook combatLook;

inline const Sheet gearSheet = declareSheet("gear.png", {128, 80});
inline const Sheet relicSheet = declareSheet("relics.png", {256, 160}); ///< What the pyramid's bosses guard.

inline const sf::Color crystalColour = solidColour(0x68dce4);
inline const sf::Color heartColour = solidColour(0xff6a78);
inline const sf::Color artifactColour = solidColour(0xffc850);

/// Of its shots.
inline sf::Color weaponColour(Weapon weapon) {
    constexpr std::array<Colour, weaponCount> colours{0xffe9a0, 0xffa040, 0xc884ff, 0x70f0ff};
    return solidColour(colours.at(static_cast<std::size_t>(weapon)));
}

inline sf::FloatRect weaponFrame(Weapon weapon) {
    return gearSheet.cell(static_cast<int>(weapon), 16);
}

inline sf::FloatRect ammoFrame() {
    return gearSheet.cell(3, 16);
}

sf::FloatRect itemFrame(ThingKind item, float seconds);

/// 64x64. Phase 0 is asleep.
sf::FloatRect beastFrame(int phase, float seconds);

} // namespace mazerace::client
