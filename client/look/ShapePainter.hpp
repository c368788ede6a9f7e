// What a thing's mark on a map is drawn with.
#pragma once

#include "client/look/Maths.hpp"

#include <span>

namespace mazerace::client {

/// With `inner` below 1, the points alternate with notches at that share of the radius. A point is uppermost.
inline std::vector<Float2> starCorners(float radius, int points, float inner, float turn) {
    std::vector<Float2> corners;
    for (int index = 0; index < points * 2; ++index) {
        const float angle = (real(index) / real(points * 2) - 0.25F + turn) * fullTurn;
        corners.push_back(heading(angle) * radius * (index % 2 == 0 ? 1 : inner));
    }
    return corners;
}

class ShapePainter {
public:
    virtual ~ShapePainter() = default;

    /// Every corner must be in sight of the centre. They go clockwise, and are offsets from it.
    virtual void polygon(Float2 centre, std::span<const Float2> corners, Rgba colour) = 0;
    virtual void disc(Float2 centre, float radius, Rgba colour) = 0;
    virtual void rectangle(Box box, Rgba colour) = 0;
    virtual void sprite(Rect source, Float2 centre, float zoom, Rgba tint = white) = 0;

    void star(Float2 centre, float radius, int points, float inner, Rgba colour, float turn = 0) {
        polygon(centre, starCorners(radius, points, inner, turn), colour);
    }
};

} // namespace mazerace::client
