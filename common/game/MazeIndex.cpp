#include "common/game/MazeIndex.hpp"

namespace mazerace {

MazeIndex::MazeIndex(const World& world, int maze)
    : m_toExit(world.mask(maze), Footprint(world.tuning.bodyRadiusPixels), pixelOf(world.exitOf(maze))),
      m_kindsNear(world.mask(maze).size()) {
    const int reach = std::max(world.tuning.pickupRadius, world.tuning.padRadius);
    forEachProp(world, [&](const Prop& prop) {
        const Tile first = tileOf(prop.thing.position - Vec{reach, reach});
        const Tile last = tileOf(prop.thing.position + Vec{reach, reach});
        forEachTile(last - first + Tile{1, 1}, [&](Tile offset) {
            if (prop.maze == maze && prop.thing.kind <= Thing::Kind::Spikes && m_kindsNear.contains(first + offset)) {
                m_kindsNear[first + offset] |= bitOf(prop.thing.kind);
            }
        });
    });
}

} // namespace mazerace
