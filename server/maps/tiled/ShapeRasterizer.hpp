// Draws outlines as wall pixels. A pixel is wall if its centre is inside an outline or on it, so that a shape and its
// mirror image give mirrored pixels, and shapes that touch leave no seam.
#pragma once

#include "common/base/Result.hpp"
#include "common/maze/PixelMask.hpp"
#include "server/maps/tiled/Shapes.hpp"

namespace mazerace::maps::tiled {

/// The work that one map may still ask for.
class Effort {
public:
    /// False, from then on, once there is too little left.
    bool spend(std::int64_t steps) {
        m_left -= steps;
        return m_left >= 0;
    }

    Result<> verdict() const;

private:
    std::int64_t m_left = maxDrawingSteps;
};

class ShapeRasterizer {
public:
    /// Open all over. What is drawn outside it is left out.
    ShapeRasterizer(Tile corner, Tile size) : m_corner(corner), m_shapes(size, openShape) {}

    /// In the mask's units. One that is not closed is a line two pixels thick. Stops when the effort runs out.
    void draw(const Outline& outline, Effort& effort);

    void add(Tile tile, const TileShape& shape);

    /// From its corner.
    const Grid<TileShape>& shapes() const { return m_shapes; }
    PixelMask toMask() && { return PixelMask(m_shapes); }

private:
    void fill(const std::vector<TiledPoint>& points, Effort& effort);
    void fillSpan(std::int64_t row, std::int64_t left, std::int64_t right);

    Tile m_corner;
    Grid<TileShape> m_shapes;
};

/// The tiles that something touches, from `least` up to but not including `most`.
Extent tilesUnder(const Extent& extent);

} // namespace mazerace::maps::tiled
