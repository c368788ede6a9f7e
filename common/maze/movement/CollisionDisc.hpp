// The part of a body that collides: a disc of whole pixels around the pixel that it stands on.
#pragma once

#include "common/maze/PixelMask.hpp"

namespace mazerace {

class CollisionDisc {
public:
    static constexpr int maxRadius = 7; ///< So that a row fits one read of the mask.

    explicit constexpr CollisionDisc(int radius) : m_radius(radius) {}

    constexpr int radius() const { return m_radius; }

    /// How far the row `y` pixels below the centre reaches to either side.
    constexpr int halfWidth(int y) const {
        int half = m_radius;
        while (half * half + y * y > m_radius * (m_radius + 1)) {
            --half;
        }
        return half;
    }

    bool fits(const PixelMask& mask, Pixel centre) const;

    /// The pixels of a tile where fits() holds, all at once.
    TileShape roomIn(const PixelMask& mask, Tile tile) const;

private:
    int m_radius;
};

/// Grows `reached` through pixels that share an edge, until it fills its part of `room`.
void spread(TileShape& reached, const TileShape& room);

} // namespace mazerace
