// The part of a body that collides: a disc of whole pixels around the pixel that it stands on.
#pragma once

#include "common/maze/PixelMask.hpp"

namespace mazerace {

class CollisionDisc {
public:
    static constexpr int maxRadius = 7; ///< So that a row fits one read of the mask.

    explicit constexpr CollisionDisc(int radius) : m_radius(radius) {
        for (int y = -radius; y <= radius; ++y) {
            const int half = halfWidth(y);
            m_halfWidths.at(rowIndex(y)) = static_cast<std::uint8_t>(half);
            m_rows.at(rowIndex(y)) = static_cast<std::uint16_t>(((1 << (2 * half + 1)) - 1) << (radius - half));
        }
    }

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
    constexpr std::size_t rowIndex(int y) const {
        const int index = y + m_radius;
        return static_cast<std::size_t>(index);
    }

    int m_radius;
    std::array<std::uint16_t, 2 * maxRadius + 1> m_rows{};
    std::array<std::uint8_t, 2 * maxRadius + 1> m_halfWidths{};
};

/// Grows `reached` through pixels that share an edge, until it fills its part of `room`.
void spread(TileShape& reached, const TileShape& room);

} // namespace mazerace
