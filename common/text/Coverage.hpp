// A picture of text in no colour: how much of each pixel the ink covers, from 0 to 255. Its coordinates are from where
// the text begins on its baseline, with y downwards.
#pragma once

#include <cstdint>
#include <vector>

namespace mazerace::text {

struct Coverage {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels = std::vector<std::uint8_t>(indexOf(left, bottom())); ///< Row by row.

    int right() const { return left + width; }
    int bottom() const { return top + height; }
    std::size_t bytes() const { return pixels.size(); }

    /// Outside, 0.
    std::uint8_t at(int x, int y) const { return contains(x, y) ? pixels[indexOf(x, y)] : 0; }

    /// Keeps the greater of the two. What falls outside is left out.
    void cover(int x, int y, std::uint8_t ink) {
        if (contains(x, y) && pixels[indexOf(x, y)] < ink) {
            pixels[indexOf(x, y)] = ink;
        }
    }

    template <typename Visit>
    void forEachPixel(const Visit& visit) const {
        for (int y = top; y < bottom(); ++y) {
            for (int x = left; x < right(); ++x) {
                visit(x, y);
            }
        }
    }

    bool operator==(const Coverage&) const = default;

private:
    bool contains(int x, int y) const { return x >= left && y >= top && x < right() && y < bottom(); }
    std::size_t indexOf(int x, int y) const {
        return static_cast<std::size_t>(y - top) * static_cast<std::size_t>(width) + static_cast<std::size_t>(x - left);
    }
};

/// The ink, spread by `radius` pixels all round: what lies under text to outline it.
Coverage thickened(const Coverage& ink, int radius);

} // namespace mazerace::text
