#include "server/maps/picture/Drawing.hpp"

#include "server/maps/picture/Png.hpp"

#include <fmt/core.h>

#include <bitset>
#include <set>

namespace mazerace::maps::picture {
namespace {

/// How far the strongest channel is above the weakest. A mark needs a vivid pixel, and spreads through faint ones.
constexpr int faintChroma = 40;
constexpr int vividChroma = 80;
constexpr int dimmestVivid = 96;

constexpr std::size_t mostBlobs = 100'000; ///< With those that turn out to be walls or paper.
constexpr std::size_t mostMarks = 1024;
constexpr std::size_t mostHardLevels = 6;

struct HueRange {
    int from = 0; ///< In degrees.
    int to = 0;
    Sign sign = Sign::None;
};

constexpr std::array<HueRange, 6> hueRanges{{{0, 20, Sign::Exit},
                                             {42, 70, Sign::Coin},
                                             {75, 160, Sign::Start},
                                             {170, 195, Sign::Light},
                                             {280, 330, Sign::Teleporter},
                                             {340, 360, Sign::Exit}}};

Dot dotOf(Rgb colour) {
    const int red = colour.red;
    const int green = colour.green;
    const int blue = colour.blue;
    Dot dot{.level = static_cast<std::uint8_t>((77 * red + 150 * green + 29 * blue) >> 8)};
    const int most = std::max({red, green, blue});
    const int chroma = most - std::min({red, green, blue});
    if (chroma < faintChroma) {
        return dot;
    }
    int degrees = 240 + 60 * (red - green) / chroma;
    if (most == red) {
        degrees = (360 + 60 * (green - blue) / chroma) % 360;
    } else if (most == green) {
        degrees = 120 + 60 * (blue - red) / chroma;
    }
    for (const HueRange& range : hueRanges) {
        if (degrees >= range.from && degrees <= range.to) {
            dot.hue = range.sign;
            dot.vivid = chroma >= vividChroma && most >= dimmestVivid;
        }
    }
    return dot;
}

struct Blob {
    Sign sign = Sign::None;
    Place seed;
    Tally tally;
};

std::vector<Blob> findBlobs(Dots& dots) {
    std::vector<Blob> blobs;
    forEachPlace(dots.box(), [&](Place seed) {
        if (dots[seed].vivid && !dots[seed].marked && blobs.size() <= mostBlobs) {
            Blob blob{dots[seed].hue, seed};
            flood(
                dots.box(), seed, Joined::ByCorners,
                [&](Place place) { return dots[place].hue == blob.sign && !dots[place].marked; },
                [&](Place place) {
                    dots[place].marked = true;
                    blob.tally.add(place);
                });
            blobs.push_back(blob);
        }
    });
    return blobs;
}

/// A colour that reaches across most of the picture is that of its walls or its paper, and marks nothing.
std::set<Sign> paintsOf(const std::vector<Blob>& blobs, Place size) {
    std::set<Sign> paints;
    for (const Blob& blob : blobs) {
        const Place span = blob.tally.box().size();
        if (3 * span.x > 2 * size.x && 3 * span.y > 2 * size.y) {
            paints.insert(blob.sign);
        }
    }
    return paints;
}

bool isToolsStart(const Blob& blob) {
    return blob.sign == Sign::Start && blob.tally.box().size() == Place{9, 9} && blob.tally.count() == 49;
}

/// A thin line that falls between two rows of pixels leaves both pale. Its darker row is made wall, or it would leak.
void darkenThinLines(Dots& dots) {
    constexpr int leastInk = 150; // Of the 255 that a black line one pixel wide has.
    constexpr int palestLine = Dot::white - leastInk / 3;
    std::vector<bool> lines;
    const Box inner = dots.box().grown(-2);
    const auto isLine = [&](Place place, Place across) {
        const auto level = [&](int steps) -> int { return dots[place + across * steps].level; };
        const int paper = std::min(level(-2), level(2));
        return level(0) <= std::min(level(-1), level(1)) && 3 * paper - level(-1) - level(0) - level(1) >= leastInk;
    };
    const auto isGrey = [&](Place place) { return !dots[place].wall() && dots[place].level <= palestLine; };
    forEachPlace(inner, [&](Place place) {
        if (isGrey(place)) {
            lines.push_back(isLine(place, {1, 0}) || isLine(place, {0, 1}));
        }
    });
    std::size_t next = 0;
    forEachPlace(inner, [&](Place place) {
        if (isGrey(place) && lines[next++]) {
            dots[place].level = Dot::darkestFloor / 2;
        }
    });
}

} // namespace

Result<Drawing> readDrawing(std::string_view png) {
    Drawing drawing;
    Dots& dots = drawing.dots;
    const auto begin = [&](Place size) {
        dots = Dots({{}, size});
        return Result<>();
    };
    const auto take = [&](Place place, int step, std::span<const Rgb> colours) {
        for (const Rgb colour : colours) {
            dots[place] = dotOf(colour);
            place.x += step;
        }
    };
    if (const Result<> decoded = decodePng(png, {begin, take}); !decoded) {
        return tl::make_unexpected(decoded.error());
    }

    const Place size = dots.box().size();
    const std::vector<Blob> blobs = findBlobs(dots);
    const std::set<Sign> paints = paintsOf(blobs, size);
    std::bitset<256> levels;
    forEachPlace(dots.box(), [&](Place place) {
        Dot& dot = dots[place];
        dot.marked = dot.marked && !paints.contains(dot.hue);
        if (!dot.marked) {
            levels[dot.level] = true;
        } else if (dot.vivid) {
            dot.level = Dot::white;
        }
    });
    drawing.hardEdged = levels.count() <= mostHardLevels;
    drawing.drawnByTool = levels.count() == 2 && size.x % tilePixels == 0 && size.y % tilePixels == 0 &&
                          std::ranges::any_of(blobs, isToolsStart);
    if (!drawing.hardEdged) {
        darkenThinLines(dots);
    }
    for (const Blob& blob : blobs) {
        if (!paints.contains(blob.sign)) {
            const Place middle = blob.tally.middle();
            drawing.marks.push_back({blob.sign, dots[middle].wall() ? blob.seed : middle});
        }
    }
    if (blobs.size() > mostBlobs || drawing.marks.size() > mostMarks) {
        return failure(fmt::format("it has over {} coloured marks: draw walls in black and floor in white", mostMarks));
    }
    return drawing;
}

} // namespace mazerace::maps::picture
