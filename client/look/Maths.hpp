// The small change of drawing: floats, easing, colours and a hash for cosmetic variety. None of it touches the rules,
// so none of it needs to be the same on every machine.
#pragma once

#include "client/core/scene/Scene.hpp"
#include "client/look/Rgba.hpp"
#include "client/look/Vectors.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace mazerace::client {

constexpr float fullTurn = 2 * std::numbers::pi_v<float>;

template <typename Number>
constexpr float real(Number value) {
    return static_cast<float>(value);
}
inline int floored(float value) {
    return static_cast<int>(std::floor(value));
}
inline int rounded(float value) {
    return static_cast<int>(std::lround(value));
}

inline Float2 real(Spot spot) {
    return {spot.x, spot.y};
}
inline Float2 real(Pixel pixel) {
    return {real(pixel.x), real(pixel.y)};
}
inline Pixel pixelAt(Float2 point) {
    return {floored(point.x), floored(point.y)};
}
inline Float2 snapped(Float2 point) {
    return {std::round(point.x), std::round(point.y)};
}

inline float magnitude(Float2 vector) {
    return std::sqrt(vector.x * vector.x + vector.y * vector.y);
}
inline Float2 heading(float radians) {
    return {std::cos(radians), std::sin(radians)};
}
inline float radiansAlong(Float2 way) {
    return std::atan2(way.y, way.x);
}

/// Which of some evenly spread `facings` is nearest to an angle.
inline int turnOf(float radians, int facings) {
    return (rounded(radians * real(facings) / fullTurn) % facings + facings) % facings;
}

inline float saturate(float value) {
    return std::clamp(value, 0.0F, 1.0F);
}

/// Rises smoothly from 0 to 1 as `value` goes from `from` to `to`.
inline float smoothStep(float from, float to, float value) {
    const float t = saturate((value - from) / (to - from));
    return t * t * (3 - 2 * t);
}

/// The share of a gap to close in one frame, for easing that is the same at any frame rate.
inline float easing(float rate, float elapsed) {
    return 1 - std::exp(-rate * elapsed);
}

/// Moves towards a target, by `step` at most.
inline float approach(float value, float target, float step) {
    return value + std::clamp(target - value, -step, step);
}

/// From 0 to 1 and back, `hertz` times a second.
inline float pulse(float seconds, float hertz) {
    return 0.5F + 0.5F * std::sin(seconds * hertz * fullTurn);
}

template <typename T>
T mix(const T& from, const T& to, float share) {
    return from + (to - from) * share;
}

/// Scales the darkest levels by `brightness` and lighter ones by less, so that black and white stay as they are.
inline float brightened(float level, float brightness) {
    level = saturate(level);
    return level * brightness / (1 + (brightness - 1) * level);
}

inline std::uint8_t toByte(float level) {
    return static_cast<std::uint8_t>(saturate(level) * 255);
}
inline Rgb toRgb(Rgba colour) {
    return Rgb(colour.r, colour.g, colour.b) * (1.0F / 255);
}
inline Rgba toColour(Rgb rgb, float opacity = 1) {
    return {toByte(rgb.x), toByte(rgb.y), toByte(rgb.z), toByte(opacity)};
}
inline Rgba faded(Rgba colour, float opacity) {
    colour.a = toByte(real(colour.a) / 255 * opacity);
    return colour;
}
inline Rgba paler(Rgba colour, float share) {
    return toColour(mix(toRgb(colour), Rgb(1, 1, 1), share));
}

/// A light's colour with its white taken out, since grey stone puts enough back.
inline Rgb deepened(Rgba colour) {
    const Rgb rgb = toRgb(colour);
    return {rgb.x * rgb.x, rgb.y * rgb.y, rgb.z * rgb.z};
}

/// A number that is never negative and looks random, but is the same for the same three.
constexpr int scatter(int a, int b, int c) {
    std::uint32_t hash = 0x9e3779b9U;
    for (const int part : {a, b, c}) {
        hash = (hash ^ static_cast<std::uint32_t>(part)) * 0x85ebca6bU;
        hash = (hash ^ hash >> 15U) * 0xc2b2ae35U;
        hash ^= hash >> 13U;
    }
    return static_cast<int>(hash >> 1U);
}

/// From 0 to 1, and the same for the same two.
constexpr float chanceOf(int a, int b) {
    return real(scatter(a, b, 0) % 4096) / 4096;
}

} // namespace mazerace::client
