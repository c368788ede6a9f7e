// Where a maze's gem and chests stand. They have dice of their own, so the rest is the same with items on or off.
#pragma once

#include "common/features/items/ItemRules.hpp"
#include "common/sim/MazeLayout.hpp"
#include "common/sim/World.hpp"

namespace mazerace::items {

/// In a maze that is too small for them, there may be none.
void placeGemAndChests(MazeLayout& layout, const CollisionDisc& body, Random random);

/// Turns the items on, in a world that has these mazes and all of their other things.
void furnish(World& world, std::span<const MazeLayout> layouts, std::span<const Kind> inChests);

} // namespace mazerace::items
