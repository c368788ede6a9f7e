// The start, the exit, coins, teleporters and lights, from objects and from tiles with such a class.
#pragma once

#include "server/maps/tiled/ObjectTransform.hpp"

namespace mazerace::maps::tiled {

struct ObjectMark {
    ObjectRole role = ObjectRole::None;
    TiledPoint place; ///< In the mask's units, but from Tiled's origin.
    Lamp lamp;        ///< Its colour and radius.
    const MapLayer* layer = nullptr;
    const Object* object = nullptr; ///< Null for a tile.
};

/// By its class, or its tile's if it has none, or else by its name.
ObjectRole roleOf(const Object& object);

Result<ObjectMark> markOfObject(const MapLayer& layer, const Object& object, ObjectTransform& placing);
Result<ObjectMark> markOfTile(const MapLayer& layer, const TileKind& kind, TiledPoint place);

/// `corner` is where the mask begins. A mark outside it becomes one of the draft's faults.
void addMark(Draft& draft, const ObjectMark& mark, Tile corner);

} // namespace mazerace::maps::tiled
