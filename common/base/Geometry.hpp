// Three scales of integer coordinates, as three types that cannot be mixed up. Y grows downwards.
//
//   Tile    the index for search and streaming
//   Pixel   one bit of the wall mask: 16 to a tile
//   Vec     fixed point, for positions and speeds: 256 units to a pixel
#pragma once

#include <array>
#include <compare>
#include <cstdint>

namespace mazerace {

constexpr int tilePixels = 16;
constexpr int pixelUnits = 256;
constexpr int tileUnits = tilePixels * pixelUnits;

template <typename Scale>
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(const Point&, const Point&) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, int factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Point operator/(Point a, int divisor) { return {a.x / divisor, a.y / divisor}; }
};

using Tile = Point<struct TileScale>;
using Pixel = Point<struct PixelScale>;
using Vec = Point<struct UnitScale>;

/// Right, down, left, up.
constexpr std::array<Tile, 4> sideSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

// Shifts, because they round down where division rounds towards zero.
constexpr Pixel pixelOf(Vec position) {
    return {position.x >> 8, position.y >> 8};
}
constexpr Tile tileOf(Pixel pixel) {
    return {pixel.x >> 4, pixel.y >> 4};
}
constexpr Tile tileOf(Vec position) {
    return tileOf(pixelOf(position));
}

constexpr Pixel cornerOf(Tile tile) {
    return {tile.x * tilePixels, tile.y * tilePixels};
}
constexpr Vec centreOf(Pixel pixel) {
    return {pixel.x * pixelUnits + pixelUnits / 2, pixel.y * pixelUnits + pixelUnits / 2};
}
constexpr Vec centreOf(Tile tile) {
    return {tile.x * tileUnits + tileUnits / 2, tile.y * tileUnits + tileUnits / 2};
}

/// Objects stand on pixels. positionOf(middleOf(tile)) is centreOf(tile).
constexpr Pixel middleOf(Tile tile) {
    return pixelOf(centreOf(tile));
}
constexpr Vec positionOf(Pixel pixel) {
    return {pixel.x * pixelUnits, pixel.y * pixelUnits};
}

constexpr int sign(int value) {
    return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

template <typename Scale>
constexpr std::int64_t lengthSquared(Point<Scale> point) {
    return std::int64_t{point.x} * point.x + std::int64_t{point.y} * point.y;
}

template <typename Scale>
constexpr bool within(Point<Scale> a, Point<Scale> b, int distance) {
    return lengthSquared(a - b) <= std::int64_t{distance} * distance;
}

/// The square root, rounded down; 0 for a negative value.
int squareRoot(std::int64_t value);

inline int length(Vec vector) {
    return squareRoot(lengthSquared(vector));
}

/// A direction in 64ths of a turn, clockwise on the screen: 0 is right and 16 is down.
using Bearing = int;
constexpr int bearingSteps = 64;

/// The nearest bearing; 0 for a vector of no length.
Bearing bearingOf(Vec direction);

/// A vector of the given length along a bearing.
Vec alongBearing(Bearing bearing, int distance);

/// How many steps lie between two bearings, the short way round.
int bearingGap(Bearing a, Bearing b);

/// A direction that is fine enough to aim by: 256ths of a turn, the same way round.
using Angle = int;
constexpr int angleSteps = 256;

Angle angleOf(Vec direction);
Vec alongAngle(Angle angle, int distance);

constexpr std::int64_t dot(Vec a, Vec b) {
    return std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y;
}

/// The same direction at another length. Nothing, for a vector of no length.
Vec withLength(Vec vector, int distance);

} // namespace mazerace
