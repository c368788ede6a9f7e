// The start, the exit, coins, teleporters and lights, from objects and from tiles with such a class.
#pragma once

#include "server/maps/tiled/Placing.hpp"

namespace mazerace::maps::tiled {

struct Mark {
    Role role = Role::None;
    Spot place; ///< In the mask's units, but from Tiled's origin.
    Lamp lamp;  ///< Its colour and radius.
    const Layer* layer = nullptr;
    const Object* object = nullptr; ///< Null for a tile.
};

/// By its class, or its tile's if it has none, or else by its name.
Role roleOf(const Object& object);

Result<Mark> markOfObject(const Layer& layer, const Object& object, Placing& placing);
Result<Mark> markOfTile(const Layer& layer, const TileKind& kind, Spot place);

/// `corner` is where the mask begins. A mark outside it becomes one of the draft's faults.
void addMark(Draft& draft, const Mark& mark, Tile corner);

} // namespace mazerace::maps::tiled
