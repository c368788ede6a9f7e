// Every pixel that a body of its real size can get to: the proof that a level can be completed.
#pragma once

#include "common/maze/Footprint.hpp"

namespace mazerace {

class Reach {
public:
    Reach(const PixelMask& mask, const Footprint& body, Pixel from);

    bool includes(Pixel pixel) const;

private:
    Grid<TileShape> m_reached;
};

} // namespace mazerace
