// A picture of up to 256 colours, to draw on and save as a PNG. What falls outside it is left out.
#pragma once

#include "common/base/Geometry.hpp"
#include "common/base/Result.hpp"
#include "common/sim/Liveries.hpp"

#include <vector>

namespace mazerace::pictures {

/// A place or a size in a picture, whose pixels are not those of a maze's mask.
using Dot = Point<struct DotScale>;

/// A colour's place in one bitmap's palette.
using Ink = std::uint8_t;

class Bitmap {
public:
    Bitmap(Dot size, Colour ground);

    Dot size() const { return m_size; }

    /// Once there are 256 colours, it gives the nearest.
    Ink ink(Colour colour);

    /// Outside, the ground's.
    Ink at(Dot dot) const { return contains(dot) ? m_dots[indexOf(dot)] : 0; }

    void set(Dot dot, Ink ink) {
        if (contains(dot)) {
            m_dots[indexOf(dot)] = ink;
        }
    }

    /// Mixes in a colour, by `share` out of 255. It does so in quarters, to spare the palette.
    void blend(Dot dot, Colour colour, int share);

    void fill(Dot corner, Dot size, Colour colour);
    void frame(Dot corner, Dot size, int thickness, Colour colour);
    void disc(Dot centre, int radius, Colour colour);
    void star(Dot centre, int radius, const looks::Marker& shape, Colour colour);

    Result<std::string> png() const;

private:
    bool contains(Dot dot) const { return dot.x >= 0 && dot.y >= 0 && dot.x < m_size.x && dot.y < m_size.y; }
    std::size_t indexOf(Dot dot) const {
        return static_cast<std::size_t>(dot.y) * static_cast<std::size_t>(m_size.x) + static_cast<std::size_t>(dot.x);
    }

    Dot m_size;
    std::vector<Colour> m_palette;
    std::vector<Ink> m_dots;
};

/// Calls `visit` for each dot of a rectangle.
template <typename Visit>
void forEachDot(Dot corner, Dot size, Visit visit) {
    for (int y = corner.y; y < corner.y + size.y; ++y) {
        for (int x = corner.x; x < corner.x + size.x; ++x) {
            visit(Dot{x, y});
        }
    }
}

} // namespace mazerace::pictures
