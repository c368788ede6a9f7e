// The pixels of a straight line. Each shares an edge with the one before.
// A line may span up to 30,000 pixels each way, which is more than any maze.
#pragma once

#include "common/base/Geometry.hpp"

#include <algorithm>
#include <cstdlib>

namespace mazerace {

class PixelLine {
public:
    PixelLine(Pixel from, Pixel to)
        : m_from(from),
          m_span{std::abs(to.x - from.x), std::abs(to.y - from.y)},
          m_step{sign(to.x - from.x), sign(to.y - from.y)} {}

    Pixel from() const { return m_from; }
    int steps() const { return m_span.x + m_span.y; }

    /// Where walk() is after this many steps, from 0 to steps().
    Pixel after(int count) const {
        const auto across =
            static_cast<int>((std::int64_t{2} * m_span.x * count + steps() - 1) / (std::int64_t{2} * steps()));
        return m_from + Pixel{m_step.x * across, m_step.y * (count - across)};
    }

    /// Visits the pixels after the first, for as long as the visitor returns true.
    template <typename Visit>
    void walk(const Visit& visit) const {
        walkOn(m_from, visit);
    }

    /// The same, after any pixel of the line.
    template <typename Visit>
    void walkOn(Pixel pixel, const Visit& visit) const {
        const Pixel gone = goneAt(pixel);
        int error = errorAfter(gone);
        for (int left = steps() - gone.x - gone.y; left > 0; --left) {
            const int across = error > 0 ? -1 : 0; // A mask, since a branch here would often be guessed wrong.
            pixel.x += m_step.x & across;
            pixel.y += m_step.y & ~across;
            error += 2 * m_span.x - (2 * steps() & across);
            if (!visit(pixel)) {
                return;
            }
        }
    }

    /// Visits the tiles that its pixels lie in, from the first, for as long as the visitor returns true.
    template <typename Visit>
    void walkTiles(const Visit& visit) const {
        const Tile last = tileOf(m_from + Pixel{m_step.x * m_span.x, m_step.y * m_span.y});
        Tile tile = tileOf(m_from);
        // The line leaves a tile the way that it would step from the tile's far corner.
        int error = errorAfter(goneAt(cornerTowards(m_step, tile)));
        while (visit(tile) && tile != last) {
            const int across = error > 0 ? -1 : 0;
            tile.x += m_step.x & across;
            tile.y += m_step.y & ~across;
            error += tilePixels * (2 * m_span.x - (2 * steps() & across));
        }
    }

    /// Its first pixel in one of those tiles.
    Pixel firstIn(Tile tile) const {
        const Pixel corner = goneAt(cornerTowards(Pixel{} - m_step, tile));
        // How far it has gone the other way, when it gets to the corner's row, and to its column.
        const int across = corner.y > 0 ? (m_span.x * (2 * corner.y - 1) + m_span.y - 1) / (2 * m_span.y) : 0;
        const int down = corner.x > 0 ? (m_span.y * (2 * corner.x - 1) + m_span.x) / (2 * m_span.x) : 0;
        return m_from + Pixel{m_step.x * std::max(corner.x, across), m_step.y * std::max(corner.y, down)};
    }

private:
    static Pixel cornerTowards(Pixel way, Tile tile) {
        return cornerOf(tile) + Pixel{way.x > 0 ? tilePixels - 1 : 0, way.y > 0 ? tilePixels - 1 : 0};
    }

    /// The steps across and down from the first pixel.
    Pixel goneAt(Pixel pixel) const { return {(pixel.x - m_from.x) * m_step.x, (pixel.y - m_from.y) * m_step.y}; }

    /// The next step is across if this is above 0.
    int errorAfter(Pixel gone) const { return m_span.x * (2 * gone.y + 1) - m_span.y * (2 * gone.x + 1); }

    Pixel m_from;
    Pixel m_span;
    Pixel m_step;
};

} // namespace mazerace
