// A picture file as sRGB colours on white.
#pragma once

#include "server/maps/picture/PixelGrid.hpp"

namespace mazerace::maps::picture {

struct Rgb8 {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    static Rgb8 onWhite(const std::uint8_t* rgba) {
        const auto blend = [alpha = rgba[3]](int channel) {
            return static_cast<std::uint8_t>((channel * alpha + 255 * (255 - alpha) + 127) / 255);
        };
        return {blend(rgba[0]), blend(rgba[1]), blend(rgba[2])};
    }

    int brightness() const { return (77 * red + 150 * green + 29 * blue) >> 8; }

    /// In the channel where that is most. Not above 0 if it is darker in none.
    int darkerThan(Rgb8 other) const { return std::max({other.red - red, other.green - green, other.blue - blue}); }
    int distanceTo(Rgb8 other) const { return std::max(darkerThan(other), other.darkerThan(*this)); }
};

using Image = PixelGrid<Rgb8>;

/// Whether it starts as a PNG, JPEG, BMP or GIF file does.
bool isImage(std::string_view content);
bool isJpeg(std::string_view content);

/// Of an animation, the first frame.
Result<Image> decodeImage(std::string_view content);

/// Call with the size that a header gives, before decoding any pixels.
Result<Image> blankImage(std::int64_t width, std::int64_t height);

} // namespace mazerace::maps::picture
