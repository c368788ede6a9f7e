#include "client/render/lighting/ShadowCaster.hpp"

#include "client/render/sprites/Art.hpp"

namespace mazerace::client {
namespace {

constexpr int border = 2; ///< Left dark, so that no pass needs to check its neighbours' bounds.
constexpr float maxRadius = 32 * tilePixels;

} // namespace

float clearRun(const PixelMask& mask, Float2 from, Float2 way, float most) {
    for (int run = 1; real(run) <= most; ++run) {
        if (mask.solid(pixelAt(from + way * real(run)))) {
            return real(run - 1);
        }
    }
    return most;
}

void ShadowCaster::cast(const PixelMask& mask, Float2 origin, float radius) {
    radius = std::clamp(radius, 1.0F, maxRadius);
    m_origin = origin;
    m_inverseSquare = 1 / (radius * radius);

    const Pixel centre = pixelAt(origin);
    const int reach = floored(radius) + 1;
    const Area square = Area{centre, centre + Pixel{1, 1}}.grown(reach + border);
    m_clear.reset(square);
    m_surface.reset(square);
    forEachPixel(square, [&](Pixel at) { m_surface[at] = mask.solid(at) ? Surface::Top : Surface::Floor; });

    m_clear[centre] = 1;
    for (const Pixel quadrant : {Pixel{1, 1}, Pixel{-1, 1}, Pixel{1, -1}, Pixel{-1, -1}}) {
        flow(centre, quadrant, reach);
    }
    soften({1, 0});
    soften({0, 1});
    climbFaces();
    seepIntoWalls(1);
    seepIntoWalls(-1);

    // The seep fades evenly. This holds it up for longer, so that a wall reads as a block and not as an edge.
    forEachPixel(square, [&](Pixel at) {
        if (m_surface[at] != Surface::Floor) {
            const float dark = 1 - m_clear[at];
            m_clear[at] = 1 - dark * dark * dark;
        }
    });
}

void ShadowCaster::flow(Pixel centre, Pixel quadrant, int reach) {
    for (int down = 0; down <= reach; ++down) {
        for (int across = down == 0 ? 1 : 0; across <= reach; ++across) {
            const Pixel at = centre + Pixel{across * quadrant.x, down * quadrant.y};
            if (m_surface[at] == Surface::Floor) {
                const Pixel straight = across > down ? Pixel{quadrant.x, 0} : Pixel{0, quadrant.y};
                const float slope = real(std::min(across, down)) / real(std::max(across, down));
                // Light must not slip between two pixels of a wall that touch only at their corners.
                const bool barred = m_surface[{at.x - quadrant.x, at.y}] != Surface::Floor &&
                                    m_surface[{at.x, at.y - quadrant.y}] != Surface::Floor;
                m_clear[at] = barred ? 0 : mix(m_clear[at - straight], m_clear[at - quadrant], slope);
            }
        }
    }
}

// The flow leaves shadows hard along the axes and the diagonals, where it has nothing to blend.
void ShadowCaster::soften(Pixel step) {
    m_scratch = m_clear;
    forEachPixel(area().grown(-border), [&](Pixel at) {
        if (m_surface[at] != Surface::Floor) {
            return;
        }
        const float own = m_scratch[at];
        const auto tap = [&](int offset) {
            const Pixel other = at + step * offset;
            const bool joined =
                m_surface[other] == Surface::Floor && m_surface[at + step * (offset / 2)] == Surface::Floor;
            return joined ? m_scratch[other] : own;
        };
        m_clear[at] = 0.28F * own + 0.23F * (tap(-1) + tap(1)) + 0.13F * (tap(-2) + tap(2));
    });
}

// A front face stands upright, so all of it, and its rim, is as bright as the floor at its foot.
void ShadowCaster::climbFaces() {
    const Area all = area();
    for (int x = all.begin.x; x < all.end.x; ++x) {
        int height = tilePixels;
        for (int y = all.end.y - 1; y >= all.begin.y; --y) {
            if (m_surface[{x, y}] == Surface::Floor) {
                height = 0;
            } else if (++height <= tilePixels) {
                m_surface[{x, y}] = Surface::Ledge;
                m_clear[{x, y}] = height <= faceHeight + 1 ? m_clear[{x, y + 1}] : 0;
            }
        }
    }
}

// One half of a chamfer transform: run both ways, it fades the light with depth into the wall.
void ShadowCaster::seepIntoWalls(int direction) {
    const Area inner = area().grown(-border);
    const Pixel first = direction > 0 ? inner.begin : inner.end - Pixel{1, 1};
    forEachPixel({{}, inner.end - inner.begin}, [&](Pixel offset) {
        const Pixel at = first + offset * direction;
        if (m_surface[at] == Surface::Floor) {
            return;
        }
        const float loss = m_surface[at] == Surface::Ledge ? 0.125F : 0.064F;
        const float beside = std::max(m_clear[{at.x - direction, at.y}], m_clear[{at.x, at.y - direction}]);
        const float aslant = std::max(m_clear[{at.x - 1, at.y - direction}], m_clear[{at.x + 1, at.y - direction}]);
        m_clear[at] = std::max({m_clear[at], beside - loss, aslant - 1.4F * loss});
    });
}

} // namespace mazerace::client
