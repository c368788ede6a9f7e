#pragma once

#include <cstdint>

namespace mazerace::client {

struct Rgba {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    constexpr Rgba() = default;
    constexpr Rgba(std::uint8_t red, std::uint8_t green, std::uint8_t blue, std::uint8_t alpha = 255)
        : r(red), g(green), b(blue), a(alpha) {}

    friend constexpr bool operator==(Rgba, Rgba) = default;

    /// One tinted by the other.
    friend constexpr Rgba operator*(Rgba one, Rgba other) {
        const auto scaled = [](int level, int by) { return static_cast<std::uint8_t>(level * by / 255); };
        return {scaled(one.r, other.r), scaled(one.g, other.g), scaled(one.b, other.b), scaled(one.a, other.a)};
    }
};

constexpr Rgba white{255, 255, 255};
constexpr Rgba black;
constexpr Rgba transparent{0, 0, 0, 0};

} // namespace mazerace::client
