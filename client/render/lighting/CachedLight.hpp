// The pool of light that one torch or lamp throws, with its shadows, kept so that it need not be cast in every frame.
#pragma once

#include "client/look/lighting/Light.hpp"
#include "client/look/lighting/WallPiercingLight.hpp"

namespace mazerace::client {

struct CachedLight {
    Raster<std::uint8_t> levels; ///< From 0 to 255 for the brightest.
    std::optional<Float2> origin;

    /// `sight` is only room to work in.
    void castTorch(ShadowCaster& sight, const PixelMask& mask, Float2 from, float radius) {
        sight.cast(mask, from, radius);
        keep(sight, from, [](float clear, float near) { return torchLevel(clear, near) / brightestTorchLevel; });
    }

    void castLamp(ShadowCaster& sight, const PixelMask& mask, Float2 from, float radius) {
        sight.cast(mask, from, radius);
        keep(sight, from, [](float clear, float near) { return lampLevel(clear, near); });
    }

    void spread(const WallPiercingLight& flood) {
        levels.reset(flood.area());
        forEachPixel(
            flood.area(), [flood](Pixel at, std::uint8_t& kept) { kept = toByte(flood.level(real(at))); }, levels);
    }

private:
    template <typename Level>
    void keep(const ShadowCaster& sight, Float2 from, const Level& level) {
        origin = from;
        levels.reset(sight.reached());
        const auto note = [level](float clear, float near, std::uint8_t& kept) { kept = toByte(level(clear, near)); };
        sight.shineOn(levels.area(), note, levels);
    }
};

} // namespace mazerace::client
