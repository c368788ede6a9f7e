// What can be seen from where, by rays through the mask. A ray steps between pixels that share an edge, so it cannot
// slip through a thin diagonal wall.
#pragma once

#include "common/maze/PixelMask.hpp"

#include <optional>

namespace mazerace {

/// The last open pixel on the way from `from` to `to`: `to` itself if nothing is in the way.
Pixel castRay(const PixelMask& mask, Pixel from, Pixel to);

/// Whether castRay() would give `to`, and quicker when it would not.
bool rayArrives(const PixelMask& mask, Pixel from, Pixel to);

/// The tiles, walls included, that a light of this radius reaches from `places`, which are pixels of `tile`.
/// A wall right beside that tile always counts.
std::vector<Tile> tilesInSight(const PixelMask& mask, Tile tile, const TileShape& places, int radiusPixels);

/// Sees what is within the radius and in sight from its eye, or from a point up to `leanPixels` away from that.
class SightTester {
public:
    SightTester(const PixelMask& mask, Pixel eye, int radiusPixels, int leanPixels)
        : m_mask(&mask), m_eye(eye), m_radiusPixels(radiusPixels), m_leanPixels(leanPixels) {}

    bool sees(Pixel target) { return (m_mask->wraps() || inRange(target)) && looksAt(target); }

private:
    static constexpr int leanDirections = 8;

    bool inRange(Pixel target) const { return within(m_eye, target, m_radiusPixels + m_leanPixels); }
    bool looksAt(Pixel target);

    const PixelMask* m_mask;
    Pixel m_eye;
    int m_radiusPixels;
    int m_leanPixels;
    std::optional<std::array<Pixel, leanDirections>> m_leanedTo; ///< Found when first needed.
};

} // namespace mazerace
