// Items between the floor and the players' slots.
#pragma once

#include "common/sim/World.hpp"

namespace mazerace::expedition {

void spawnItem(World& world, ThingKind kind, Vec position);

/// What an enemy leaves as it dies.
void dropLoot(World& world, EntityId enemy);

void obeyOrders(World& world, const Inputs& inputs, Events& events);

/// An item that is shared goes to the nearest who has room. Between equals the seed draws lots.
void pickUpItems(World& world, Events& events);

} // namespace mazerace::expedition
