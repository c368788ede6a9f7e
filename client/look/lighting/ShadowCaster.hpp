// How much of each pixel can be seen from one point: the shadows of one light, cast from the wall mask.
//
// Sight flows outwards. Each open pixel takes a blend of the two pixels that lie between it and the light, so the cost
// is one step a pixel whatever the walls' shape, and a shadow's edge grows softer with distance, as a flame's does.
// Walls then borrow from the floor beside them, so that they show where the floor does.
#pragma once

#include "client/look/Maths.hpp"
#include "client/look/Raster.hpp"

namespace mazerace::client {

/// How far it is to the first wall, up to `most`.
float clearRun(const PixelMask& mask, Float2 from, Float2 way, float most);

class ShadowCaster {
public:
    void cast(const PixelMask& mask, Float2 origin, float radius);

    const Area& area() const { return m_clear.area(); }

    /// The part of the area outside which all is in shadow.
    const Area& reached() const { return m_reached; }

    /// From 0 in shadow to 1 in plain view. The pixel must lie in the area.
    float clear(Pixel at) const { return m_clear[at]; }

    /// From 1 at the origin to 0 at the radius and beyond.
    float nearness(Pixel at) const { return m_circle.nearness(at); }

    /// How well something at any pixel can be made out: fully, until close to the radius.
    float visibility(Pixel at) const { return m_clear.valueOr(at, 0) * smoothStep(0, 0.32F, nearness(at)); }

    /// Gives `visit` how clear and how near each pixel is that the light may reach, and its cell in each raster.
    template <typename Visit, typename... Rasters>
    void shineOn(Area within, Visit visit, Rasters&... rasters) const {
        const auto shine = [visit, circle = m_circle](Pixel at, float clear, auto&... cells) {
            visit(clear, circle.nearness(at), cells...);
        };
        forEachPixel(m_reached.overlap(within), shine, m_clear, rasters...);
    }

private:
    struct Circle {
        Float2 origin;
        float inverseSquare = 0;

        float nearness(Pixel at) const {
            const Float2 gap = real(at) + Float2(0.5F, 0.5F) - origin;
            return std::max(0.0F, 1 - (gap.x * gap.x + gap.y * gap.y) * inverseSquare);
        }
    };

    void readWalls(const PixelMask& mask);
    void flow(Pixel centre, Pixel outwards, Pixel sideways, int reach);
    void soften(const Raster<float>& from, Raster<float>& to, int step) const;
    void climbFaces();
    void seepIntoWalls(int direction);

    Circle m_circle;
    Area m_reached;
    Raster<float> m_open; ///< 1 for floor and 0 for wall, so that a pass can multiply where it would branch.
    Raster<float> m_clear;
    Raster<float> m_scratch;
    Raster<float> m_loss; ///< What light loses by seeping into a pixel.
};

} // namespace mazerace::client
