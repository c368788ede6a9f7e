#include "server/pictures/AnyScript.hpp"

#include "common/text/Fitting.hpp"
#include "common/text/StandIns.hpp"

#include <algorithm>
#include <mutex>

namespace mazerace::pictures {

void writeInAnyScript(Bitmap& bitmap, Dot corner, std::string_view words, const Lettering& style) {
    static std::mutex mutex;
    static text::Font font;
    const std::scoped_lock lock(mutex);

    // Without a font for ASCII, the others would be left with gaps for spaces and digits.
    const std::string legible =
        text::withStandIns(words, [](std::string_view cluster) { return font.has("a") && font.has(cluster); });
    if (text::isAscii(legible)) {
        write(bitmap, corner, legible, style);
        return;
    }
    constexpr int leastReadable = 12;
    const int pixels = std::max(leastReadable, 9 * style.scale);
    const Dot start = corner + Dot{0, letterHeight * style.scale};
    const text::Coverage ink = font.paint(text::shortened(font, legible, pixels, style.maxWidth), pixels);
    ink.forEachPixel([&](int x, int y) { bitmap.blend(start + Dot{x, y}, style.colour, ink.at(x, y)); });
}

} // namespace mazerace::pictures
