// How a fight looks: its items and weapons, its enemies, and what happens to them.
#pragma once

#include "client/features/combat/CombatScene.hpp"
#include "client/features/combat/EnemyLooks.hpp"
#include "client/look/ModeLook.hpp"

namespace mazerace::client {

extern const FeatureLook combatLook;

inline const Sheet gearSheet = declareSheet("gear.png", {128, 80});
inline const Sheet relicSheet = declareSheet("relics.png", {256, 160}); ///< What the pyramid's bosses guard.

constexpr Rgba crystalColour = solidColour(0x68dce4);
constexpr Rgba heartColour = solidColour(0xff6a78);
constexpr Rgba artifactColour = solidColour(0xffc850);

/// Of its shots.
inline Rgba weaponColour(Weapon weapon) {
    constexpr std::array<Colour, weaponCount> colours{0xffe9a0, 0xffa040, 0xc884ff, 0x70f0ff};
    return solidColour(colours.at(static_cast<std::size_t>(weapon)));
}

inline Rect weaponFrame(Weapon weapon) {
    return gearSheet.cell(static_cast<int>(weapon), 16);
}

inline Rect ammoFrame() {
    return gearSheet.cell(3, 16);
}

Rect itemFrame(ThingKind item, float seconds);

/// 64x64. Phase 0 is asleep.
Rect beastFrame(int phase, float seconds);

} // namespace mazerace::client
