// What an order does to a fighter, and what can be carried. Only the server changes an inventory, but clients and bots
// ask here what would happen.
#pragma once

#include "common/game/expedition/ExpeditionRules.hpp"

namespace mazerace::expedition {

Fighter freshFighter();

/// Empty for an item that is no weapon.
std::optional<Weapon> weaponOf(Thing::Kind item);

bool carries(const Kit& kit, Weapon weapon);

/// Whether take() would.
bool canTake(const Fighter& fighter, Thing::Kind item);

/// A heart heals at once if none of it would be wasted, or if there is no room. A weapon that is `loaded` comes with
/// ammunition. False, with nothing changed, if the item has to stay where it is.
bool take(Fighter& fighter, Thing::Kind item, bool loaded);

/// Why an order would do nothing, in words for the player. Empty if it would be carried out.
std::string_view objectionTo(const Fighter& fighter, Order order);

/// Gives the item that was dropped, if one was.
std::optional<Thing::Kind> carryOut(Fighter& fighter, Order order);

/// Takes up the pistol if the weapon in hand is gone, or cannot fire.
void fallBackOnPistol(Fighter& fighter);

/// All that are carried.
void bankCrystals(Kit& kit);

} // namespace mazerace::expedition
