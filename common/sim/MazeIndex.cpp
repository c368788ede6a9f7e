#include "common/sim/MazeIndex.hpp"

#include "common/sim/view/View.hpp"

namespace mazerace {

MazeIndex::MazeIndex(const World& world, int maze, const std::vector<Prop>& props)
    : m_toExit(world.mask(maze), CollisionDisc(world.tuning.bodyRadiusPixels), pixelOf(exitAmong(props, maze).value())),
      m_kindsNear(world.mask(maze).size()) {
    const int reach = std::max(world.tuning.pickupRadius, world.tuning.padRadius);
    for (const Prop& prop : props) {
        const Tile first = tileOf(prop.thing.position - Vec{reach, reach});
        const Tile last = tileOf(prop.thing.position + Vec{reach, reach});
        forEachTile(last - first + Tile{1, 1}, [&](Tile offset) {
            if (prop.maze == maze && m_kindsNear.contains(first + offset)) {
                m_kindsNear[first + offset] |= bitOf(prop.thing.kind);
            }
        });
    }
}

void indexMazes(World& world) {
    const std::vector<Prop> props = propsOf(world);
    for (int maze = 0; maze < std::ssize(world.mazes); ++maze) {
        world.indexes.push_back(std::make_shared<const MazeIndex>(world, maze, props));
    }
}

} // namespace mazerace
