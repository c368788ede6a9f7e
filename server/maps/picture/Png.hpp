// Any PNG file as sRGB colours on white. It is inflated a row at a time, and of its ancillary chunks only those for
// transparency and gamma are read, so nothing but the pixels is ever inflated.
#pragma once

#include "server/maps/Draft.hpp"

#include <span>

namespace mazerace::maps::picture {

constexpr int maxPictureSide = 16'384;
constexpr std::int64_t maxPicturePixels = 40'000'000;

struct Rgb {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
};

struct PngSink {
    /// Called first, with a size within the limits. An error ends the reading.
    std::function<Result<>(Place size)> begin;

    /// Pixels of one row, from `first` and then `step` apart. Each pixel comes once.
    std::function<void(Place first, int step, std::span<const Rgb>)> pixels;
};

bool isPng(std::string_view content);

Result<> decodePng(std::string_view content, const PngSink& sink);

} // namespace mazerace::maps::picture
