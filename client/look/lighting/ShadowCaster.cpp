#include "client/look/lighting/ShadowCaster.hpp"

#include "client/look/sprites/Sheets.hpp"

namespace mazerace::client {
namespace {

constexpr int border = 2; ///< Left dark, so that no pass needs to check its neighbours' bounds.
constexpr float maxRadius = 32 * tilePixels;
constexpr int furthestSeep = 30;  ///< From lit floor, up a face and into the wall.
constexpr float faintest = 1e-4F; ///< Blending never comes to 0 by itself.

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
    m_circle = {origin, 1 / (radius * radius)};

    const Pixel centre = pixelAt(origin);
    const int reach = floored(radius) + 1;
    m_reached = {centre, centre + Pixel{1, 1}};
    const Area square = m_reached.grown(reach + border);
    for (Raster<float>* raster : {&m_open, &m_clear, &m_scratch, &m_loss}) {
        raster->reset(square);
    }
    readWalls(mask);

    m_clear[centre] = 1;
    for (const Pixel quadrant : {Pixel{1, 1}, Pixel{-1, 1}, Pixel{1, -1}, Pixel{-1, -1}}) {
        flow(centre, {quadrant.x, 0}, {0, quadrant.y}, reach);
        flow(centre, {0, quadrant.y}, {quadrant.x, 0}, reach);
    }
    m_reached = m_reached.grown(border).overlap(square.grown(-border));
    soften(m_clear, m_scratch, 1);
    soften(m_scratch, m_clear, square.width());
    m_reached = m_reached.grown(furthestSeep).overlap(square.grown(-border));
    climbFaces();
    seepIntoWalls(1);
    seepIntoWalls(-1);

    // The seep fades evenly. This holds it up for longer, so that a wall reads as a block and not as an edge.
    const auto holdUp = [](Pixel /*at*/, float& clear, float open) {
        const float dark = 1 - clear;
        clear = open > 0 ? clear : 1 - dark * dark * dark;
    };
    forEachPixel(m_reached, holdUp, m_clear, m_open);
}

void ShadowCaster::readWalls(const PixelMask& mask) {
    const Tile first = tileOf(area().begin);
    forEachTile(tileOf(area().end) - first + Tile{1, 1}, [&](Tile offset) {
        const Tile tile = first + offset;
        const Area part = area().overlap({cornerOf(tile), cornerOf(tile + Tile{1, 1})});
        if (mask.plainlyOpen(tile)) {
            forEachPixel(part, [](Pixel /*at*/, float& open) { open = 1; }, m_open);
        } else if (const TileShape& shape = mask.shape(tile); shape != solidShape) {
            forEachPixel(part, [&](Pixel at, float& open) { open = real(!hasPixel(shape, at)); }, m_open);
        }
    });
}

// An eighth of the circle, a line at a time. Light spreads by a pixel a line at most, so the rest is left dark.
void ShadowCaster::flow(Pixel centre, Pixel outwards, Pixel sideways, int reach) {
    const int back = -(outwards.x + outwards.y * area().width());
    const int aside = sideways.x + sideways.y * area().width();
    int first = 0;
    int last = 0;
    for (int line = 1; line <= reach && first <= last; ++line) {
        const Pixel axis = centre + outwards * line;
        const float slope = 1 / real(line);
        const float* open = &m_open[axis];
        float* clear = &m_clear[axis];
        ++last;
        for (int across = first, at = first * aside; across <= last; ++across, at += aside) {
            // Light must not slip between two pixels of a wall that touch only at their corners.
            const float passes = open[at] * std::max(open[at + back], open[at - aside]);
            clear[at] = passes * mix(clear[at + back], clear[at + back - aside], real(across) * slope);
        }
        const auto isDark = [&](int across) { return m_clear[axis + sideways * across] < faintest; };
        while (first <= last && isDark(first)) {
            ++first;
        }
        while (first <= last && isDark(last)) {
            --last;
        }
        const Pixel tip = axis + sideways * last;
        m_reached = {{std::min(m_reached.begin.x, tip.x), std::min(m_reached.begin.y, tip.y)},
                     {std::max(m_reached.end.x, tip.x + 1), std::max(m_reached.end.y, tip.y + 1)}};
    }
}

// The flow leaves shadows hard along the axes and the diagonals, where it has nothing to blend.
void ShadowCaster::soften(const Raster<float>& from, Raster<float>& to, int step) const {
    const auto blur = [step](Pixel /*at*/, float& soft, const float& own, const float& floor) {
        const float* clear = &own;
        const float* open = &floor;
        const auto pull = [&](int way) {
            return open[way] * (0.23F * (clear[way] - own) + 0.13F * open[way + way] * (clear[way + way] - own));
        };
        soft = own + floor * (pull(step) + pull(-step));
    };
    forEachPixel(m_reached, blur, to, from, m_open);
}

// A front face stands upright, so all of it, and its rim, is as bright as the floor at its foot. Light must die sooner
// there and in the strip of top behind it, or it would show the far side.
void ShadowCaster::climbFaces() {
    std::vector<float> heights(static_cast<std::size_t>(m_reached.width()), tilePixels);
    for (Pixel first{m_reached.begin.x, m_reached.end.y - 1}; first.y >= m_reached.begin.y; --first.y) {
        const float* open = &m_open[first];
        const float* below = &m_clear[first + Pixel{0, 1}];
        float* clear = &m_clear[first];
        float* loss = &m_loss[first];
        for (std::size_t x = 0; x < heights.size(); ++x) {
            const float wall = 1 - open[x];
            const float height = (heights[x] + 1) * wall;
            heights[x] = height;
            const float ledge = height <= tilePixels ? wall : 0;
            clear[x] = clear[x] * (1 - ledge) + below[x] * (height <= faceHeight + 1 ? wall : 0);
            loss[x] = open[x] + mix(0.064F, 0.125F, ledge);
        }
    }
}

// One half of a chamfer transform: run both ways, it fades the light with depth into the wall.
void ShadowCaster::seepIntoWalls(int direction) {
    const int width = m_reached.width();
    Pixel first{m_reached.begin.x, direction > 0 ? m_reached.begin.y : m_reached.end.y - 1};
    for (; m_reached.contains(first); first.y += direction) {
        const float* before = &m_clear[first - Pixel{0, direction}];
        const float* loss = &m_loss[first];
        float* clear = &m_clear[first];
        for (int x = 0; x < width; ++x) {
            const float aslant = std::max(before[x - 1], before[x + 1]) - 1.4F * loss[x];
            const float seeped = std::max(before[x] - loss[x], aslant);
            clear[x] = std::max(clear[x], seeped);
        }
        const int start = direction > 0 ? 0 : width - 1;
#pragma GCC unroll 4
        for (int step = 0; step < width; ++step) {
            const int x = start + step * direction;
            // With std::max, each pixel would wait for the one before.
            if (const float seeped = clear[x - direction] - loss[x]; seeped > clear[x]) [[unlikely]] {
                clear[x] = seeped;
            }
        }
    }
}

} // namespace mazerace::client
