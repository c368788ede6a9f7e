// What can be seen from where, by rays through the mask. A ray steps between pixels that share an edge, so it cannot
// slip through a thin diagonal wall.
#pragma once

#include "common/maze/PixelMask.hpp"

namespace mazerace {

/// The last open pixel on the way from `from` to `to`: `to` itself if nothing is in the way.
Pixel castRay(const PixelMask& mask, Pixel from, Pixel to);

/// The tiles, walls included, that a light of this radius reaches from `places`, which are pixels of `tile`.
/// A wall right beside that tile always counts.
std::vector<Tile> tilesInSight(const PixelMask& mask, Tile tile, const TileShape& places, int radiusPixels);

/// Whether `target` is within the radius and in sight from `eye`, or from a point up to `leanPixels` away from it.
bool inSight(const PixelMask& mask, Pixel eye, Pixel target, int radiusPixels, int leanPixels);

} // namespace mazerace
