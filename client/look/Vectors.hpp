// Points, boxes and light, in floats.
#pragma once

#include <algorithm>

namespace mazerace::client {

struct Float2 {
    float x = 0;
    float y = 0;

    constexpr Float2() = default;
    constexpr Float2(float across, float down) : x(across), y(down) {}

    friend constexpr bool operator==(Float2, Float2) = default;
    friend constexpr Float2 operator+(Float2 a, Float2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Float2 operator-(Float2 a, Float2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Float2 operator*(Float2 a, float factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Float2 operator/(Float2 a, float divisor) { return {a.x / divisor, a.y / divisor}; }
    constexpr Float2 operator-() const { return {-x, -y}; }
    constexpr Float2& operator+=(Float2 other) { return *this = *this + other; }
    constexpr Float2& operator-=(Float2 other) { return *this = *this - other; }
    constexpr Float2& operator*=(float factor) { return *this = *this * factor; }
};

/// Light, or what reflects it. 1 is white, and light may be brighter.
struct Rgb {
    float x = 0;
    float y = 0;
    float z = 0;

    constexpr Rgb() = default;
    constexpr Rgb(float red, float green, float blue) : x(red), y(green), z(blue) {}

    constexpr float peak() const { return std::max({x, y, z}); }

    friend constexpr bool operator==(Rgb, Rgb) = default;
    friend constexpr Rgb operator+(Rgb a, Rgb b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Rgb operator-(Rgb a, Rgb b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Rgb operator*(Rgb a, float factor) { return {a.x * factor, a.y * factor, a.z * factor}; }
    friend constexpr Rgb operator/(Rgb a, float divisor) { return {a.x / divisor, a.y / divisor, a.z / divisor}; }
    constexpr Rgb& operator+=(Rgb other) { return *this = *this + other; }
    constexpr Rgb& operator*=(float factor) { return *this = *this * factor; }
    constexpr Rgb& operator/=(float divisor) { return *this = *this / divisor; }
};

/// A part of a picture.
struct Rect {
    Float2 corner;
    Float2 size;

    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

/// A part of the screen.
struct Box {
    float left = 0;
    float top = 0;
    float width = 0;
    float height = 0;

    float right() const { return left + width; }
    float bottom() const { return top + height; }
    Float2 centre() const { return {left + width / 2, top + height / 2}; }
    bool contains(Float2 at) const { return at.x >= left && at.y >= top && at.x < right() && at.y < bottom(); }

    /// The size of what the two have in common.
    Float2 overlap(Box other) const {
        return {std::max(0.0F, std::min(right(), other.right()) - std::max(left, other.left)),
                std::max(0.0F, std::min(bottom(), other.bottom()) - std::max(top, other.top))};
    }
};

} // namespace mazerace::client
