#include "server/maps/picture/WallDrawing.hpp"

#include "server/maps/picture/MarginCropping.hpp"

#include <bitset>

namespace mazerace::maps::picture {
namespace {

constexpr std::size_t mostHardLevels = 6;
constexpr int smallestLossyMark = 10; ///< In pixels.

bool isToolsStart(const ColourMark& blob) {
    return blob.sign == Sign::Start && blob.pixels.box().size() == Place{9, 9} && blob.pixels.count() == 49;
}

void wipeOtherColours(WallDrawing& drawing, const Image& image, const DominantColours& tones) {
    std::int64_t walls = 0;
    std::int64_t wiped = 0;
    forEachPlace(image.box(), [&](Place place) {
        PixelInfo& dot = drawing.dots[place];
        walls += dot.wall() ? 1 : 0;
        if (dot.level < PixelInfo::white && tones.isForeign(image[place])) {
            wiped += dot.wall() ? 1 : 0;
            dot.level = PixelInfo::white;
        }
    });
    if (10 * wiped > walls) {
        drawing.doubts = {"all that is not in the colour of the walls was read as floor"};
    }
}

/// A thin line that falls between two rows of pixels leaves both pale. Its darker row is made wall, or it would leak.
void darkenThinLines(PixelInfos& dots) {
    constexpr int leastInk = 150; // Of the 255 that a black line one pixel wide has.
    constexpr int palestLine = PixelInfo::white - leastInk / 3;
    std::vector<bool> lines;
    const PixelBox inner = dots.box().grown(-2);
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
            dots[place].level = PixelInfo::darkestFloor / 2;
        }
    });
}

} // namespace

void WallDrawing::wipeOutside(const PixelBox& kept) {
    box = kept;
    forEachPlace(dots.box(),
                 [&](Place place) { dots[place].level = kept.contains(place) ? dots[place].level : PixelInfo::white; });
}

WallDrawing readDrawing(const Image& image, const DominantColours& tones, Blobs blobs, const Threshold& threshold,
                        OtherColours others) {
    WallDrawing drawing{std::move(blobs.dots), std::move(blobs.marks)};
    PixelInfos& dots = drawing.dots;
    const std::set<Sign>& paints = threshold.paints;
    forEachPlace(dots.box(),
                 [&](Place place) { dots[place].level = threshold.levelOf(image[place], dots[place], tones); });
    if (others == OtherColours::AreFloor) {
        wipeOtherColours(drawing, image, tones);
    }
    drawing.regions = measureRegions(dots);
    drawing.wipeOutside(boxWithinMargin(image, dots, tones.wall, drawing.regions.main));

    const Place size = image.box().size();
    std::bitset<256> levels;
    forEachPlace(drawing.box, [&](Place place) {
        PixelInfo& dot = dots[place];
        dot.marked = dot.marked && !paints.contains(dot.hue);
        levels[dot.level] = levels[dot.level] || !dot.marked;
    });
    drawing.hardEdged = levels.count() <= mostHardLevels;
    drawing.drawnByTool = levels.count() == 2 && size.x % tilePixels == 0 && size.y % tilePixels == 0 &&
                          std::ranges::any_of(drawing.marks, isToolsStart);
    if (!drawing.hardEdged) {
        darkenThinLines(dots);
    }
    std::erase_if(drawing.marks, [&](const ColourMark& blob) {
        return paints.contains(blob.sign) || blob.spans(size) ||
               (tones.lossy && blob.pixels.count() < smallestLossyMark);
    });
    for (ColourMark& mark : drawing.marks) {
        mark.place = dots[mark.pixels.middle()].wall() ? mark.place : mark.pixels.middle();
    }
    return drawing;
}

} // namespace mazerace::maps::picture
