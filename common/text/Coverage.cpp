#include "common/text/Coverage.hpp"

#include <algorithm>
#include <cmath>

namespace mazerace::text {

Coverage thickened(const Coverage& ink, int radius) {
    constexpr int full = 255;
    struct Reach {
        int x;
        int y;
        int spare; ///< How far inside the circle it is, in 255ths of a pixel.
    };
    std::vector<Reach> circle;
    for (int y = -radius; y <= radius; ++y) {
        for (int x = -radius; x <= radius; ++x) {
            circle.push_back({x, y, static_cast<int>((radius - std::hypot(x, y)) * full)});
        }
    }

    Coverage thick{ink.left - radius, ink.top - radius, ink.width + 2 * radius, ink.height + 2 * radius};
    ink.forEachPixel([&](int x, int y) {
        const std::uint8_t here = ink.at(x, y);
        if (here == 0) {
            return;
        }
        // Only the edges need to be spread, which keeps large letters quick.
        if (std::min({ink.at(x - 1, y), ink.at(x + 1, y), ink.at(x, y - 1), ink.at(x, y + 1)}) == full) {
            thick.cover(x, y, full);
            return;
        }
        for (const Reach& reach : circle) {
            thick.cover(x + reach.x, y + reach.y, static_cast<std::uint8_t>(std::clamp(reach.spare + here, 0, full)));
        }
    });
    return thick;
}

} // namespace mazerace::text
