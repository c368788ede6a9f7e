// The mask as a graph of tiles, for searching. A body can stand in a tile if it fits at the centre, and two such tiles
// are linked if it can go straight from one centre to the other. Answers are worked out on demand and kept.
#pragma once

#include "common/maze/Footprint.hpp"

namespace mazerace {

class Walkways {
public:
    static constexpr int unreachable = -1;

    /// The mask must outlive this.
    Walkways(const PixelMask& mask, const Footprint& body) : m_mask(&mask), m_body(body), m_answers(mask.size()) {}

    bool standable(Tile tile);

    /// `step` is one of sideSteps.
    bool linked(Tile tile, Tile step);

    int linkCount(Tile tile);

    /// Call when the mask has changed at this tile.
    void forget(Tile tile);

    /// The number of steps from `origin` to each tile.
    Grid<int> distancesFrom(Tile origin);

private:
    struct Answers {
        bool known = false;
        bool standable = false;
        bool right = false;
        bool down = false;
    };

    Answers answers(Tile tile);

    const PixelMask* m_mask;
    Footprint m_body;
    Grid<Answers> m_answers;
};

} // namespace mazerace
