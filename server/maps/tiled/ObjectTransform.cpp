#include "server/maps/tiled/ObjectTransform.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace mazerace::maps::tiled {
namespace {

constexpr int stepsPerPoint = 12;

TiledPoint halfOf(TiledPoint size) {
    return {size.x / 2, size.y / 2};
}

/// From the object's own origin. A box grows to `thinnest`, or a thin wall could fall between two rows of pixels.
Outline ownOutline(const Object& object, TiledPoint thinnest) {
    using Form = Object::Form;
    if (object.points) {
        return {*object.points, object.form == Form::Polygon && object.points->size() > 2};
    }
    if (object.form == Form::Point || object.form == Form::Text || object.size == TiledPoint{}) {
        return {};
    }
    const TiledPoint size{std::max(std::abs(object.size.x), thinnest.x), std::max(std::abs(object.size.y), thinnest.y)};
    TiledPoint radii;
    if (object.form == Form::Ellipse) {
        radii = halfOf(size);
    } else if (object.form == Form::Capsule) {
        radii.x = radii.y = std::min(size.x, size.y) / 2;
    }
    Outline outline = roundedBox(size, radii);
    for (TiledPoint& point : outline.points) {
        point = point + halfOf(object.size - size);
    }
    return outline;
}

/// The largest size within `room` that has the proportions of `size`.
TiledPoint fitted(TiledPoint size, TiledPoint room) {
    const TiledPoint byWidth = scaled(size, {room.x, room.x}, {size.x, size.x});
    return byWidth.y <= room.y ? byWidth : scaled(size, {room.y, room.y}, {size.y, size.y});
}

TiledPoint atLeastOne(TiledPoint size) {
    return {std::max<std::int64_t>(size.x, 1), std::max<std::int64_t>(size.y, 1)};
}

TiledPoint pictureSize(const TileUse& tile, TiledPoint otherwise) {
    if (tile.kind != nullptr) {
        return tile.kind->size;
    }
    return tile.tileset != nullptr ? tile.tileset->tileSize : otherwise;
}

} // namespace

void ObjectTransform::outlineTile(const TileUse& tile, const OutlineSink& sink) {
    // A tile larger than the grid sticks out at the top and the right.
    const TiledPoint size = tile.tileset->fitsGrid ? m_grid : tile.kind->size;
    const std::int64_t height = (tile.flips & flippedDiagonally) != 0 ? size.x : size.y;
    const TiledPoint corner = TiledPoint{0, m_grid.y - height} + scaled(tile.tileset->offset, size, tile.kind->size);
    outlineCollision(tile, size, [&](TiledPoint spot) { return inMask(spot + corner); }, sink);
}

void ObjectTransform::outlineCell(const OutlineSink& sink) {
    outlineShape({.size = m_grid}, {}, [&](TiledPoint spot) { return inMask(spot); }, sink);
}

void ObjectTransform::outlineObject(const Object& object, const OutlineSink& sink) {
    const TiledPoint thinnest{m_grid.x / tilePixels, m_grid.y / tilePixels};
    if (!object.tile) {
        outlineShape(object, thinnest, placerOf(object), sink);
    } else if (hasCollisionShapes(*object.tile)) {
        outlineCollision(*object.tile, drawnSize(object), placerOf(object), sink);
    } else {
        outlineShape({.size = drawnSize(object)}, thinnest, placerOf(object), sink);
    }
}

TiledPoint ObjectTransform::middleOfObject(const Object& object) {
    Extent extent;
    if (!object.tile && object.points && m_effort.spend(std::ssize(*object.points))) {
        for (const TiledPoint point : *object.points) {
            extent.add(point);
        }
    } else if (object.tile || object.form != Object::Form::Point) {
        extent.add(halfOf(drawnSize(object)));
    }
    return placerOf(object)(extent.middle());
}

TiledPoint ObjectTransform::middleOfCell() const {
    return inMask(halfOf(m_grid));
}

TiledPoint ObjectTransform::sizeOfObject(const Object& object) const {
    return scaled(drawnSize(object), {tileUnits, tileUnits}, m_grid);
}

TiledPoint ObjectTransform::inMask(TiledPoint spot) const {
    return scaled(spot + m_offset, {tileUnits, tileUnits}, m_grid);
}

TiledPoint ObjectTransform::drawnSize(const Object& object) const {
    const bool sized = object.size.x > 0 && object.size.y > 0;
    return object.tile && !sized ? pictureSize(*object.tile, m_grid) : object.size;
}

/// Takes spots from the top left of the object, or from its origin if it is no tile.
ObjectTransform::Move ObjectTransform::placerOf(const Object& object) const {
    TiledPoint corner;
    if (object.tile) {
        static const Tileset unknown;
        const Tileset& tileset = object.tile->tileset != nullptr ? *object.tile->tileset : unknown;
        const TiledPoint size = drawnSize(object);
        corner = scaled(tileset.offset, size, pictureSize(*object.tile, m_grid)) - scaled(size, tileset.anchor, {2, 2});
    }
    return [this, corner, turn = Turn(object.rotation), place = object.place](TiledPoint spot) {
        return inMask(turn(spot + corner) + place);
    };
}

void ObjectTransform::outlineShape(const Object& shape, TiledPoint thinnest, const Move& move,
                                   const OutlineSink& sink) {
    if (!m_effort.spend(stepsPerPoint * stepsPerPoint)) {
        return;
    }
    Outline outline = ownOutline(shape, thinnest);
    if (!outline.points.empty() && m_effort.spend(stepsPerPoint * std::ssize(outline.points))) {
        std::ranges::transform(outline.points, outline.points.begin(), move);
        sink(outline);
    }
}

/// `move` takes spots from the top left of the tile as it is drawn, at `size`.
void ObjectTransform::outlineCollision(const TileUse& tile, TiledPoint size, const Move& move,
                                       const OutlineSink& sink) {
    const TiledPoint own = tile.kind->size;
    const TiledPoint picture = tile.tileset->keepsAspect ? atLeastOne(fitted(own, size)) : size;
    const TiledPoint thinnest = scaled({m_grid.x / tilePixels, m_grid.y / tilePixels}, own, picture);
    const bool swapped = (tile.flips & flippedDiagonally) != 0;
    const TiledPoint frame = swapped ? TiledPoint{size.y, size.x} : size;
    const auto flip = [&](TiledPoint spot) {
        spot = swapped ? TiledPoint{spot.y, spot.x} : spot;
        const TiledPoint mirrored = frame - spot;
        return TiledPoint{(tile.flips & flippedAcross) != 0 ? mirrored.x : spot.x,
                          (tile.flips & flippedDown) != 0 ? mirrored.y : spot.y};
    };
    for (const Object& shape : tile.kind->shapes) {
        if (!m_effort.spend(1)) {
            return;
        }
        const Turn turn(shape.rotation);
        const auto place = [&](TiledPoint spot) {
            return move(flip(scaled(turn(spot) + shape.place, picture, own) + halfOf(size - picture)));
        };
        outlineShape(shape, thinnest, place, sink);
    }
}

} // namespace mazerace::maps::tiled
