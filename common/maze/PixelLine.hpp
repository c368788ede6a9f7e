// The pixels of a straight line. Each shares an edge with the one before.
#pragma once

#include "common/base/Geometry.hpp"

#include <cstdlib>

namespace mazerace {

class PixelLine {
public:
    PixelLine(Pixel from, Pixel to)
        : m_from(from),
          m_span{std::abs(to.x - from.x), std::abs(to.y - from.y)},
          m_step{sign(to.x - from.x), sign(to.y - from.y)} {}

    int steps() const { return m_span.x + m_span.y; }

    /// Where walk() is after this many steps, from 1 to steps().
    Pixel after(int count) const {
        const auto across =
            static_cast<int>((std::int64_t{2} * m_span.x * count + steps() - 1) / (std::int64_t{2} * steps()));
        return m_from + Pixel{m_step.x * across, m_step.y * (count - across)};
    }

    /// Visits the pixels after the first, for as long as the visitor returns true.
    template <typename Visit>
    void walk(const Visit& visit) const {
        Pixel pixel = m_from;
        int error = m_span.x - m_span.y;
        for (int left = steps(); left > 0; --left) {
            const int across = error > 0 ? -1 : 0; // A mask, since a branch here would often be guessed wrong.
            pixel.x += m_step.x & across;
            pixel.y += m_step.y & ~across;
            error += 2 * m_span.x - (2 * steps() & across);
            if (!visit(pixel)) {
                return;
            }
        }
    }

private:
    Pixel m_from;
    Pixel m_span;
    Pixel m_step;
};

} // namespace mazerace
