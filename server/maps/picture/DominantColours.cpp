#include "server/maps/picture/DominantColours.hpp"

namespace mazerace::maps::picture {
namespace {

constexpr int sameColour = 12;
constexpr int leastContrast = 20;

/// The runs of nearly one colour.
struct ColourBin {
    std::array<std::int64_t, 3> sums{};
    std::int64_t weight = 0;
    std::int64_t innerPixels = 0;

    Rgb8 colour() const {
        const auto mean = [&](std::size_t channel) { return static_cast<std::uint8_t>(sums[channel] / weight); };
        return {mean(0), mean(1), mean(2)};
    }
};

/// Without the rows and columns of one colour that lie round it, but for the last of them.
PixelBox busyPartOf(const Image& image) {
    PixelBox box = image.box();
    for (bool shrank = true; shrank;) {
        shrank = false;
        for (const Place side : sides) {
            const PixelBox line = box.edge(side);
            const Place along{std::abs(side.y), std::abs(side.x)};
            Place place = line.low;
            while (line.contains(place) && image[place].distanceTo(image[line.low]) <= sameColour) {
                place = place + along;
            }
            if (!line.contains(place) && std::min(box.size().x, box.size().y) > 1) {
                Place& corner = side.x + side.y > 0 ? box.high : box.low;
                corner = corner - side;
                shrank = true;
            }
        }
    }
    return {image.box().nearestTo(box.low - Place{1, 1}), image.box().nearestTo(box.high) + Place{1, 1}};
}

/// A run counts by its length only up to a point, and for little if the box's edge ends it.
void addRuns(const Image& image, const PixelBox& box, Place from, Place step, std::vector<ColourBin>& bins) {
    constexpr int longestCounted = 6;
    for (Place place = from; box.contains(place);) {
        const Place first = place;
        int length = 0;
        for (; box.contains(place) && image[place].distanceTo(image[first]) <= sameColour; ++length) {
            place = place + step;
        }
        const Rgb8 colour = image[first + step * (length / 2)];
        const int counted = std::min(length, longestCounted);
        const bool inner = first != from && box.contains(place);
        const std::int64_t weight = inner ? 4 * counted * counted : counted;
        ColourBin& bin = bins[colour.red / 16U * 256 + colour.green / 16U * 16 + colour.blue / 16U];
        bin.sums = {bin.sums[0] + weight * colour.red, bin.sums[1] + weight * colour.green,
                    bin.sums[2] + weight * colour.blue};
        bin.weight += weight;
        bin.innerPixels += inner ? length : 0;
    }
}

bool isNearBlend(Rgb8 colour, Rgb8 one, Rgb8 other) {
    constexpr int steps = 8;
    constexpr int near = 40;
    for (int step = 0; step <= steps; ++step) {
        const auto blend = [&](int from, int to) {
            return static_cast<std::uint8_t>(from + (to - from) * step / steps);
        };
        if (colour.distanceTo({blend(one.red, other.red), blend(one.green, other.green), blend(one.blue, other.blue)}) <
            near) {
            return true;
        }
    }
    return false;
}

} // namespace

bool DominantColours::isForeign(Rgb8 colour) const {
    const std::uint8_t extreme = lightWalls ? 255 : 0;
    return !isNearBlend(colour, floor, wall) && !isNearBlend(colour, wall, {extreme, extreme, extreme});
}

DominantColours findTones(const Image& image) {
    const PixelBox box = busyPartOf(image);
    std::vector<ColourBin> bins(4096);
    forEachSampledLine(box, [&](Place first, Place step) { addRuns(image, box, first, step, bins); });
    std::erase_if(bins, [](const ColourBin& bin) { return bin.weight == 0; });

    // Contrast counts too, so that a faint grid does not pass for the walls.
    const ColourBin& first = *std::ranges::max_element(bins, {}, &ColourBin::weight);
    const ColourBin& second = *std::ranges::max_element(bins, {}, [&](const ColourBin& bin) {
        const int contrast = bin.colour().distanceTo(first.colour());
        return contrast >= leastContrast ? bin.weight * contrast : 0;
    });
    if (first.colour().distanceTo(second.colour()) < leastContrast) {
        return {};
    }
    const bool firstIsDark = first.colour().brightness() < second.colour().brightness();
    const ColourBin& light = firstIsDark ? second : first;
    const ColourBin& dark = firstIsDark ? first : second;
    DominantColours tones{light.colour(), dark.colour()};
    tones.floorShare =
        static_cast<double>(light.innerPixels + 1) / static_cast<double>(light.innerPixels + dark.innerPixels + 2);
    for (const ColourBin& bin : bins) {
        if (10 * bin.weight >= second.weight) {
            tones.common.push_back(bin.colour());
        }
        // The first two may both be wall, as pale walls between dark posts are.
        if (3 * bin.weight >= first.weight && bin.colour().brightness() >= tones.floor.brightness() + leastContrast) {
            tones.floor = bin.colour();
        }
    }
    return tones;
}

} // namespace mazerace::maps::picture
