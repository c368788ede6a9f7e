// Outlines and what Tiled does to them, all in integers, so that a map has the same walls on every platform.
#pragma once

#include "common/base/Geometry.hpp"
#include "server/maps/tiled/Limits.hpp"

#include <vector>

namespace mazerace::maps::tiled {

/// Lengths are in 256ths of a pixel, and angles in 256ths of a degree.
constexpr int fineUnits = pixelUnits;
constexpr std::int64_t furthestFine = std::int64_t{maxCoordinate} * fineUnits;

/// The functions here keep each part within furthestFine, so that products of two fit.
struct TiledPoint {
    std::int64_t x = 0;
    std::int64_t y = 0;

    friend bool operator==(const TiledPoint&, const TiledPoint&) = default;
};

TiledPoint operator+(TiledPoint a, TiledPoint b);
TiledPoint operator-(TiledPoint a, TiledPoint b);

/// Stretches what was of size `from` to size `to`. Neither part of `from` may be 0.
TiledPoint scaled(TiledPoint spot, TiledPoint to, TiledPoint from);

/// Clockwise, about 0,0.
class Turn {
public:
    explicit Turn(std::int64_t angle);
    TiledPoint operator()(TiledPoint spot) const;

private:
    std::int64_t m_sine;
    std::int64_t m_cosine;
};

struct Outline {
    std::vector<TiledPoint> points;
    bool closed = true;
};

/// From 0,0 to `size`. Radii of half the size make an ellipse.
Outline roundedBox(TiledPoint size, TiledPoint radii);

/// The least rectangle round some spots.
struct Extent {
    TiledPoint least{furthestFine, furthestFine};
    TiledPoint most{-furthestFine, -furthestFine};

    void add(TiledPoint spot);
    void add(const Outline& outline);
    bool empty() const { return least.x > most.x; }
    TiledPoint middle() const { return {(least.x + most.x) / 2, (least.y + most.y) / 2}; }
};

/// Rounds down, also below 0. The divisor must be above 0.
constexpr std::int64_t floorDivide(std::int64_t value, std::int64_t divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

constexpr std::int64_t ceilDivide(std::int64_t value, std::int64_t divisor) {
    return -floorDivide(-value, divisor);
}

} // namespace mazerace::maps::tiled
