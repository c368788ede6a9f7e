// Noise that changes gradually: random heights on a square lattice, and straight slopes between them.
#pragma once

#include "common/base/Grid.hpp"
#include "common/base/Random.hpp"

namespace mazerace {

class ValueNoise {
public:
    static constexpr int peak = 256; ///< Heights are from minus this to this.

    /// For places from 0,0 to `width`,`height`, in any unit.
    ValueNoise(int width, int height, int spacing, Random& random)
        : m_heights({width / spacing + 2, height / spacing + 2}), m_spacing(spacing) {
        forEachTile(m_heights.size(), [&](Tile node) { m_heights[node] = random.between(-peak, peak); });
    }

    int at(int x, int y) const {
        const Tile node{x / m_spacing, y / m_spacing};
        const auto mix = [&](int from, int to, int place) {
            return from * m_spacing + (to - from) * (place % m_spacing);
        };
        const int above = mix(m_heights[node], m_heights[node + Tile{1, 0}], x);
        const int below = mix(m_heights[node + Tile{0, 1}], m_heights[node + Tile{1, 1}], x);
        return mix(above, below, y) / (m_spacing * m_spacing);
    }

private:
    Grid<int> m_heights;
    int m_spacing;
};

} // namespace mazerace
