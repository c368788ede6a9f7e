#include "server/maps/picture/ColourMarks.hpp"

namespace mazerace::maps::picture {
namespace {

/// How far the strongest channel is above the weakest. A mark needs a vivid pixel, and spreads through faint ones.
constexpr int faintChroma = 40;
constexpr int vividChroma = 80;
constexpr int dimmestVivid = 96;

constexpr std::size_t mostBlobs = 100'000;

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

int chromaOf(Rgb8 colour) {
    return std::max({colour.red, colour.green, colour.blue}) - std::min({colour.red, colour.green, colour.blue});
}

PixelInfo dotOf(Rgb8 colour) {
    const int red = colour.red;
    const int green = colour.green;
    const int blue = colour.blue;
    PixelInfo dot;
    const int most = std::max({red, green, blue});
    const int chroma = chromaOf(colour);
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

} // namespace

bool ColourMark::isThin() const {
    const std::int64_t extent = pixels.box().extent();
    return 3 * pixels.count() <= extent * extent;
}

bool ColourMark::isSolid() const {
    return !isThin() && 12 * pixels.count() > std::int64_t{7} * pixels.box().size().x * pixels.box().size().y;
}

bool ColourMark::spans(Place size) const {
    const Place span = pixels.box().size();
    return 3 * span.x > 2 * size.x && 3 * span.y > 2 * size.y;
}

Blobs findBlobs(const Image& image, const DominantColours& tones) {
    PixelInfos dots(image.box());
    const bool inColour = std::max(chromaOf(tones.wall), chromaOf(tones.floor)) >= faintChroma;
    forEachPlace(dots.box(), [&](Place place) {
        PixelInfo& dot = dots[place] = dotOf(image[place]);

        // A green dot does not spread through pale green paper.
        if (!dot.vivid && dot.hue != Sign::None && image[place].distanceTo(tones.floor) < faintChroma) {
            dot.hue = Sign::None;
        }
        // In a JPEG, orange walls or paper stray into red and yellow.
        if (inColour && dot.vivid && dot.hue != hueOf(tones.wall) && dot.hue != hueOf(tones.floor)) {
            dot.vivid = tones.isForeign(image[place]);
        }
    });
    std::vector<ColourMark> blobs;
    forEachPlace(dots.box(), [&](Place seed) {
        if (dots[seed].vivid && !dots[seed].marked && blobs.size() < mostBlobs) {
            ColourMark blob{dots[seed].hue, seed};
            flood(
                dots.box(), seed, Joined::ByCorners,
                [&](Place place) { return dots[place].hue == blob.sign && !dots[place].marked; },
                [&](Place place) {
                    dots[place].marked = true;
                    blob.pixels.add(place);
                });
            blobs.push_back(blob);
        }
    });
    return {std::move(dots), std::move(blobs)};
}

Sign hueOf(Rgb8 colour) {
    return dotOf(colour).hue;
}

} // namespace mazerace::maps::picture
