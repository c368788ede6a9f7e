// How much of each pixel can be seen from one point: the shadows of one light, cast from the wall mask.
//
// Sight flows outwards. Each open pixel takes a blend of the two pixels that lie between it and the light, so the cost
// is one step a pixel whatever the walls' shape, and a shadow's edge grows softer with distance, as a flame's does.
// Walls then borrow from the floor beside them, so that they show where the floor does.
#pragma once

#include "client/render/Maths.hpp"
#include "client/render/Raster.hpp"

namespace mazerace::client {

/// How far it is to the first wall, up to `most`.
float clearRun(const PixelMask& mask, Float2 from, Float2 way, float most);

class ShadowCaster {
public:
    void cast(const PixelMask& mask, Float2 origin, float radius);

    const Area& area() const { return m_clear.area(); }

    /// From 0 in shadow to 1 in plain view. The pixel must lie in the area.
    float clear(Pixel at) const { return m_clear[at]; }

    /// From 1 at the origin to 0 at the radius and beyond.
    float nearness(Pixel at) const {
        const Float2 gap = real(at) + Float2(0.5F, 0.5F) - m_origin;
        return std::max(0.0F, 1 - (gap.x * gap.x + gap.y * gap.y) * m_inverseSquare);
    }

    /// How well something at any pixel can be made out: fully, until close to the radius.
    float visibility(Pixel at) const { return m_clear.valueOr(at, 0) * smoothStep(0, 0.32F, nearness(at)); }

private:
    /// A ledge is a front face with the strip of top behind it. Light must die sooner there, or it would show the far
    /// side.
    enum class Surface : std::uint8_t { Floor, Ledge, Top };

    void flow(Pixel centre, Pixel quadrant, int reach);
    void soften(Pixel step);
    void climbFaces();
    void seepIntoWalls(int direction);

    Float2 m_origin;
    float m_inverseSquare = 0;
    Raster<Surface> m_surface;
    Raster<float> m_clear;
    Raster<float> m_scratch;
};

} // namespace mazerace::client
