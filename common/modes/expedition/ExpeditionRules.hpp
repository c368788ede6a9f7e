// Every number of the expedition but its enemies', which are in the Bestiary. docs/players/expedition.md explains them.
#pragma once

#include "common/features/combat/Bestiary.hpp"
#include "common/sim/mode/Tuning.hpp"

namespace mazerace::expedition {

constexpr std::string_view modeName = "expedition";
constexpr int rulesVersion = 1;
constexpr int movementVersion = 1;

constexpr BasicTuning tuning{
    .speed = tilesASecond(5),
    .bodyRadiusPixels = 4,
    .torchRadius = 7 * tileUnits,
    .glintRadius = 11 * tileUnits,
    .pickupRadius = 11 * pixelUnits,
    .padRadius = 9 * pixelUnits,
    .stunTicks = 150,  // From a fall until the restart.
    .graceTicks = 120, // After that, nothing can hurt.
    .intermissionTicks = secondsToTicks(12),
};
constexpr CombatTuning combatTuning{
    .fullHealth = 100,
    .earshot = 11 * tileUnits,
    .webRadius = 12 * pixelUnits,
    .webSpeed = tilesASecond(2.2),
};

/// What there is for one player in each `tilesPerShare` tiles of floor.
struct LevelRules {
    std::string_view name;
    int theme = 0;
    bool natural = false; ///< Rock, and not masonry.
    int cells = 0;
    int seconds = 0;
    int crystals = 0;
    int hearts = 0;
    int packs = 0;
    int packSize = 0;
    int spiders = 0;
    int turrets = 0;
    bool lance = false; ///< Every level has a scattergun.
    bool beast = false;
};

constexpr int tilesPerShare = 1000;

constexpr std::array<LevelRules, 3> levels{{
    {.name = "The ruins",
     .theme = 5,
     .cells = 24,
     .seconds = 360,
     .crystals = 10,
     .hearts = 3,
     .packs = 8,
     .packSize = 4},
    {.name = "The crystal cavern",
     .theme = 6,
     .natural = true,
     .cells = 24,
     .seconds = 420,
     .crystals = 12,
     .hearts = 4,
     .packs = 7,
     .packSize = 5,
     .spiders = 8,
     .turrets = 7,
     .lance = true},
    {.name = "The deep",
     .theme = 7,
     .natural = true,
     .cells = 30,
     .seconds = 600,
     .crystals = 9,
     .hearts = 4,
     .packs = 6,
     .packSize = 6,
     .spiders = 7,
     .turrets = 6,
     .lance = true,
     .beast = true},
}};

constexpr int loopsPerMille = 500;
constexpr int mostShares = 5; ///< A larger level is emptier.
constexpr int playersProvidedFor = 8;
constexpr int percentPerPlayer = 40; ///< More crystals and hearts, for each after the first.
constexpr int safeStepsAtStart = 12; ///< No enemy begins nearer.

/// In the order of Weapon. The pistol needs no ammunition.
constexpr std::array<Gun, carriedWeaponCount> guns{{
    {.weapon = Weapon::Pistol, .damage = 12, .reloadTicks = 18, .rangePixels = 108},
    {.weapon = Weapon::Scattergun,
     .damage = 12,
     .reloadTicks = 36,
     .ammoCost = 2,
     .rangePixels = 76,
     .pellets = 5,
     .spread = 5},
    {.weapon = Weapon::Lance, .damage = 60, .reloadTicks = 42, .ammoCost = 3, .rangePixels = 112, .pierces = true},
}};

constexpr int topGrade = 3; ///< Each adds a third to the damage.

/// In crystals, from this grade to the next.
constexpr int upgradeCost(int grade) {
    return grade + 1;
}

constexpr int mostAmmo = 120;
constexpr int ammoPerCrystal = 40;
constexpr int ammoWithWeapon = 24;
constexpr int heartHealth = 35;
constexpr int crystalsInSlot = 5;
constexpr int heartsInSlot = 3; ///< And only one slot, so that they never crowd out the crystals.
constexpr int heartDropPercent = 5;

constexpr int crystalsToWakeBeast = 6;
constexpr int beastCrystals = 5; ///< It leaves these.

constexpr int firstAtChestBonus = 3;
constexpr Tick followTicks = secondsToTicks(60); ///< After the first has reached the chest.

constexpr std::string_view bankedEnding = "banked";
constexpr std::string_view spentEnding = "spent";

} // namespace mazerace::expedition
