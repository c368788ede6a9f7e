#include "server/maps/tiled/ShapeRasterizer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

namespace mazerace::maps::tiled {
namespace {

constexpr int halfPixel = fineUnits / 2;
constexpr int stepsPerCrossing = 16;

std::int64_t firstPixelFrom(std::int64_t place) {
    return ceilDivide(place - halfPixel, fineUnits);
}

std::int64_t lastPixelUpTo(std::int64_t place) {
    return floorDivide(place - halfPixel, fineUnits);
}

/// Where edges cross a level, in order. A corner on that level counts as just above it, or else just below.
void findCrossings(const std::vector<TiledPoint>& points, std::int64_t level, bool cornersAbove,
                   std::vector<std::int64_t>& crossings) {
    const std::int64_t firstBelow = cornersAbove ? level + 1 : level;
    crossings.clear();
    TiledPoint from = points.back();
    for (const TiledPoint to : points) {
        if ((from.y < firstBelow) != (to.y < firstBelow)) {
            const TiledPoint top = from.y < to.y ? from : to;
            const TiledPoint bottom = from.y < to.y ? to : from;
            crossings.push_back(top.x + (level - top.y) * (bottom.x - top.x) / (bottom.y - top.y));
        }
        from = to;
    }
    std::ranges::sort(crossings);
}

/// A pixel out to each side, and past each end.
std::vector<TiledPoint> boxRoundLine(TiledPoint from, TiledPoint to) {
    const TiledPoint way = to - from;
    const std::int64_t length = squareRoot(way.x * way.x + way.y * way.y);
    const TiledPoint along =
        length == 0 ? TiledPoint{fineUnits, 0} : scaled(way, {fineUnits, fineUnits}, {length, length});
    const TiledPoint aside{-along.y, along.x};
    return {from - along + aside, to + along + aside, to + along - aside, from - along - aside};
}

} // namespace

Result<> Effort::verdict() const {
    if (m_left < 0) {
        return failure(
            fmt::format("its shapes are too many or too large: drawing them takes over {} steps", maxDrawingSteps));
    }
    return {};
}

void ShapeRasterizer::draw(const Outline& outline, Effort& effort) {
    if (outline.closed) {
        fill(outline.points, effort);
        return;
    }
    for (std::size_t index = 1; index < outline.points.size() && effort.spend(4 * stepsPerCrossing); ++index) {
        fill(boxRoundLine(outline.points[index - 1], outline.points[index]), effort);
    }
}

void ShapeRasterizer::add(Tile tile, const TileShape& shape) {
    if (m_shapes.contains(tile - m_corner)) {
        TileShape& rows = m_shapes[tile - m_corner];
        for (std::size_t row = 0; row < rows.size(); ++row) {
            rows[row] |= shape[row];
        }
    }
}

void ShapeRasterizer::fill(const std::vector<TiledPoint>& points, Effort& effort) {
    Extent extent;
    for (const TiledPoint point : points) {
        extent.add(point);
    }
    const Pixel first = cornerOf(m_corner);
    const Pixel last = cornerOf(m_corner + m_shapes.size()) - Pixel{1, 1};
    const std::int64_t top = std::max<std::int64_t>(firstPixelFrom(extent.least.y), first.y);
    const std::int64_t bottom = std::min<std::int64_t>(lastPixelUpTo(extent.most.y), last.y);
    if (top > bottom || !effort.spend((bottom - top + 1) * std::ssize(points) * 2)) {
        return;
    }
    std::vector<std::int64_t> crossings;
    for (std::int64_t row = top; row <= bottom; ++row) {
        const std::int64_t level = row * fineUnits + halfPixel;
        const bool hasCorner = std::ranges::find(points, level, &TiledPoint::y) != points.end();
        for (int pass = 0; pass < (hasCorner ? 2 : 1); ++pass) {
            findCrossings(points, level, pass == 0, crossings);
            for (std::size_t index = 0; index + 1 < crossings.size(); index += 2) {
                const std::int64_t left = std::max<std::int64_t>(firstPixelFrom(crossings[index]), first.x);
                const std::int64_t right = std::min<std::int64_t>(lastPixelUpTo(crossings[index + 1]), last.x);
                if (!effort.spend(2 * stepsPerCrossing + std::max<std::int64_t>(right - left, 0) / tilePixels * 2)) {
                    return;
                }
                fillSpan(row - first.y, left - first.x, right - first.x);
            }
        }
    }
}

void ShapeRasterizer::fillSpan(std::int64_t row, std::int64_t left, std::int64_t right) {
    while (left <= right) {
        const std::int64_t count = std::min(right - left + 1, tilePixels - left % tilePixels);
        TileShape& shape = m_shapes[tileOf(Pixel{static_cast<int>(left), static_cast<int>(row)})];
        shape[static_cast<std::size_t>(row % tilePixels)] |=
            static_cast<std::uint16_t>(((1U << count) - 1) << (left % tilePixels));
        left += count;
    }
}

Extent tilesUnder(const Extent& extent) {
    return {{floorDivide(extent.least.x, tileUnits), floorDivide(extent.least.y, tileUnits)},
            {ceilDivide(extent.most.x, tileUnits), ceilDivide(extent.most.y, tileUnits)}};
}

} // namespace mazerace::maps::tiled
