// How many tiles a body must walk to one goal, from everywhere. It is worked out at once and never changes, so asking
// costs the same in a maze of any size.
#pragma once

#include "common/maze/search/NavGraph.hpp"

#include <map>

namespace mazerace {

class DistanceField {
public:
    DistanceField(const PixelMask& mask, const CollisionDisc& body, Pixel goal);

    /// From a pixel where the body fits. Empty if there is no way.
    std::optional<int> stepsFrom(Pixel pixel) const;

private:
    struct Part {
        TileShape pixels;
        int steps = 0;
    };

    Grid<int> m_steps;                      ///< From each tile's first patch.
    std::multimap<Tile, Part> m_otherParts; ///< The few tiles that a wall divides have more.
};

} // namespace mazerace
