#include "server/maps/picture/Thresholds.hpp"

#include <numeric>
#include <utility>

namespace mazerace::maps::picture {
namespace {

/// Half the contrast of the main walls, and of each paler tone that is common.
std::vector<int> contrastsOf(const DominantColours& tones) {
    const int palest = tones.lossy ? 36 : 20;
    std::set<int, std::greater<>> common;
    for (const Rgb8 colour : tones.common) {
        common.insert(tones.contrastOf(colour));
    }
    std::vector<int> halves{std::max(1, tones.contrastOf(tones.wall) / 2)};
    for (const int each : common) {
        if (each >= palest && 2 * each < 3 * halves.back()) {
            halves.push_back(each / 2);
        }
    }
    return halves;
}

/// How often each row and column passes between wall and floor. Where a soft edge is cut makes no difference to that.
std::vector<int> crossingsOf(const Threshold& threshold, const Image& image, const DominantColours& tones,
                             const PixelInfos& dots) {
    std::vector<int> crossings;
    forEachSampledLine(image.box(), [&](Place place, Place step) {
        int& count = crossings.emplace_back();
        for (bool inWall = false; image.box().contains(place); place = place + step) {
            const bool isWall = threshold.levelOf(image[place], dots[place], tones) < PixelInfo::darkestFloor;
            count += std::exchange(inWall, isWall) != isWall ? 1 : 0;
        }
    });
    return crossings;
}

bool differMuch(const std::vector<int>& one, const std::vector<int>& other) {
    const auto apart = [](int first, int second) { return std::abs(first - second); };
    return std::transform_reduce(one.begin(), one.end(), other.begin(), 0, std::plus(), apart) >
           std::reduce(one.begin(), one.end()) / 50;
}

} // namespace

std::uint8_t Threshold::levelOf(Rgb8 colour, const PixelInfo& dot, const DominantColours& tones) const {
    if (dot.marked && dot.vivid && !paints.contains(dot.hue)) {
        return PixelInfo::white;
    }
    const int level = contrast > 0 ? PixelInfo::white - tones.contrastOf(colour) * PixelInfo::darkestFloor / contrast
                                   : colour.brightness();
    return static_cast<std::uint8_t>(std::clamp<int>(level, 0, PixelInfo::white));
}

std::vector<Threshold> thresholdsFor(const Image& image, const DominantColours& tones, const Blobs& blobs) {
    const Place size = image.box().size();
    std::set<Sign> lines;   // Hues that are drawn with, rather than dotted.
    std::set<Sign> paints;  // Those of them that the walls or the floor have.
    std::set<Sign> certain; // Those of them that reach across the picture, as no mark does.
    for (const ColourMark& blob : blobs.marks) {
        const bool isTone = blob.sign == hueOf(tones.wall) || blob.sign == hueOf(tones.floor);
        if (blob.spans(size) || (!blob.isSolid() && 8 * blob.pixels.box().extent() > std::min(size.x, size.y))) {
            lines.insert(blob.sign);
        }
        if (isTone && lines.contains(blob.sign)) {
            paints.insert(blob.sign);
        }
        if (isTone && blob.spans(size)) {
            certain.insert(blob.sign);
        }
    }
    std::vector<Threshold> thresholds;
    std::vector<int> lastCrossings;
    const auto add = [&](const Threshold& threshold) {
        const std::vector<int> crossings = crossingsOf(threshold, image, tones, blobs.dots);
        if (thresholds.empty() || differMuch(lastCrossings, crossings)) {
            lastCrossings = crossings;
            thresholds.push_back(threshold);
        }
    };
    if (!tones.lightWalls) {
        add({0, certain});
    }
    for (const std::set<Sign>& hues : lines != paints ? std::vector{paints, lines} : std::vector{paints}) {
        for (const int contrast : contrastsOf(tones)) {
            add({contrast, hues});
        }
    }
    return thresholds;
}

} // namespace mazerace::maps::picture
