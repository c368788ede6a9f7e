// Every number of Spelunk but its enemies', which are in the Bestiary. docs/players/spelunk.md explains them.
#pragma once

#include "common/features/combat/Bestiary.hpp"
#include "common/features/flight/Ship.hpp"
#include "common/sim/mode/Tuning.hpp"

namespace mazerace::spelunk {

constexpr std::string_view modeName = "spelunk";
constexpr int rulesVersion = 2;
constexpr int movementVersion = 1;

constexpr BasicTuning tuning{
    .speed = tilesASecond(10),
    .bodyRadiusPixels = 6,
    .torchRadius = 7 * tileUnits,
    .glintRadius = 12 * tileUnits,
    .pickupRadius = 16 * pixelUnits,
    .padRadius = 16 * pixelUnits,
    .stunTicks = 150,  // From a ship's end until the restart.
    .graceTicks = 120, // After that, nothing can hurt.
    .intermissionTicks = secondsToTicks(12),
};
constexpr CombatTuning combatTuning{.fullHealth = 100, .earshot = 11 * tileUnits};
constexpr FlightTuning flightTuning{.thrust = 420, .dragPerMille = 26, .bouncePercent = 60};

constexpr Gun blaster{.weapon = Weapon::Blaster, .damage = 10, .reloadTicks = 9, .rangePixels = 112};

constexpr int theme = 8;
constexpr int cells = 16; ///< Rows of the pyramid.
constexpr int loopsPerMille = 500;
constexpr int branchingPerMille = 200; ///< More than the generator's own, or there would be few turns to choose.
constexpr int seconds = 900;           ///< For that size. A larger one has more, by its area.
constexpr Tick followTicks = secondsToTicks(90); ///< After the first is out.

/// In the order of their cards.
constexpr std::array<ThingKind, 3> bosses{kind::scarab, kind::watcher, kind::pharaoh};
constexpr int bossWakesWithin = 9 * tileUnits / 2;
constexpr int bossPercentPerFighter = 50; ///< More health, for each after the first to hit it.
/// Three seconds of fire. Each fighter adds 50 hits or more to a boss's health, so someone always earns the card.
constexpr int hitsForCard = 20;
constexpr Tick bossReturnTicks = secondsToTicks(2);

constexpr int cellsPerDrone = 10;
constexpr int mostDrones = 200;
constexpr int droneSpeed = tilesASecond(2.5);
constexpr Tick droneReturnTicks = secondsToTicks(45); ///< And only while no player is near.

constexpr int dronePoints = 50;
constexpr int cardPoints = 1000;
constexpr int artifactPoints = 2000;
constexpr int pointsPerSecondLeft = 10; ///< Of the time limit, on getting out.
constexpr int firstOutPoints = 2000;

constexpr std::string_view ending = "escaped";

} // namespace mazerace::spelunk
