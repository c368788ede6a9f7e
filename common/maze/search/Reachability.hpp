// Every pixel that a body of its real size can get to: the proof that a level can be completed.
#pragma once

#include "common/maze/movement/CollisionDisc.hpp"

namespace mazerace {

class Reachability {
public:
    Reachability(const PixelMask& mask, const CollisionDisc& body, Pixel from);

    bool includes(Pixel pixel) const;

private:
    Grid<TileShape> m_reached;
};

} // namespace mazerace
