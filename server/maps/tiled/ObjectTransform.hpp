// Where Tiled draws an object or a tile, with its flips, rotation, scaling and alignment. Spots come out in the mask's
// units, in which a tile of any size is 16 pixels square.
#pragma once

#include "server/maps/tiled/MapModel.hpp"
#include "server/maps/tiled/ShapeRasterizer.hpp"

namespace mazerace::maps::tiled {

/// Gets each outline in turn, since together they may be large.
using OutlineSink = std::function<void(const Outline&)>;

/// For the things of one layer. Outlines stop coming when the effort runs out.
class ObjectTransform {
public:
    ObjectTransform(TiledPoint gridSize, TiledPoint layerOffset, Effort& effort)
        : m_grid(gridSize), m_offset(layerOffset), m_effort(effort) {}

    /// The collision shapes of a tile that has some, in the cell at 0,0.
    void outlineTile(const TileUse& tile, const OutlineSink& sink);

    /// The whole of that cell.
    void outlineCell(const OutlineSink& sink);

    /// A tile object gives its tile's collision shapes, or else its whole rectangle.
    void outlineObject(const Object& object, const OutlineSink& sink);

    TiledPoint middleOfObject(const Object& object);
    TiledPoint middleOfCell() const;

    /// Before any rotation.
    TiledPoint sizeOfObject(const Object& object) const;

private:
    using Move = std::function<TiledPoint(TiledPoint)>;

    TiledPoint inMask(TiledPoint spot) const;
    TiledPoint drawnSize(const Object& object) const;
    Move placerOf(const Object& object) const;
    void outlineShape(const Object& shape, TiledPoint thinnest, const Move& move, const OutlineSink& sink);
    void outlineCollision(const TileUse& tile, TiledPoint size, const Move& move, const OutlineSink& sink);

    TiledPoint m_grid;
    TiledPoint m_offset;
    Effort& m_effort;
};

inline bool hasCollisionShapes(const TileUse& tile) {
    return tile.kind != nullptr && !tile.kind->shapes.empty();
}

} // namespace mazerace::maps::tiled
