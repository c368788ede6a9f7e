// What an order does to a fighter, and what can be carried. Only the server changes an inventory, but clients and bots
// ask here what would happen.
#pragma once

#include "common/modes/expedition/ExpeditionRules.hpp"

namespace mazerace::verb {
constexpr Order::Verb drop = 2; ///< With a slot, like verb::use.
constexpr Order::Verb nextWeapon = 3;
constexpr Order::Verb heal = 4;
constexpr Order::Verb makeAmmo = 5;
constexpr Order::Verb upgrade = 6;
} // namespace mazerace::verb

namespace mazerace::event {
constexpr EventKind itemTaken = 32; ///< Its amount is the kind, like the next. A crystal is a coin instead.
constexpr EventKind itemDropped = 33;
constexpr EventKind weaponSwitched = 34; ///< Its amount is the Weapon in hand, like the next two.
constexpr EventKind ammoMade = 35;
constexpr EventKind weaponUpgraded = 36;
} // namespace mazerace::event

namespace mazerace::expedition {

Fighter freshFighter();

/// Empty for an item that is no weapon.
std::optional<Weapon> weaponOf(ThingKind item);

bool carries(const Kit& kit, Weapon weapon);

/// Whether take() would.
bool canTake(const Fighter& fighter, ThingKind item);

/// A heart heals at once if none of it would be wasted, or if there is no room. A weapon that is `loaded` comes with
/// ammunition. False, with nothing changed, if the item has to stay where it is.
bool take(Fighter& fighter, ThingKind item, bool loaded);

/// Why an order would do nothing, in words for the player. Empty if it would be carried out.
std::string_view objectionTo(const Fighter& fighter, Order order);

/// Gives the item that was dropped, if one was.
std::optional<ThingKind> carryOut(Fighter& fighter, Order order);

/// Takes up the pistol if the weapon in hand is gone, or cannot fire.
void fallBackOnPistol(Fighter& fighter);

/// All that are carried.
void bankCrystals(Kit& kit);

} // namespace mazerace::expedition
