// The light that falls on one pixel, and what it makes of the stone there.
#pragma once

#include "client/look/lighting/ShadowCaster.hpp"
#include "client/look/terrain/MazeTexturer.hpp"

namespace mazerace::client {

constexpr float brightestTorchLevel = 1.36F;

inline float torchLevel(float clear, float nearness) {
    const float cube = nearness * nearness * nearness;
    return clear * (0.98F * nearness + 0.18F * cube + 0.2F * cube * cube * cube);
}

inline float lampLevel(float clear, float nearness) {
    return clear * nearness * nearness * nearness;
}

struct Light {
    Rgb colour;
    float warmth = 0;

    void addTorch(Rgb flame, float level) {
        const float heat = std::min(level, 1.0F);
        colour += Rgb(flame.x, flame.y * (0.74F + 0.26F * heat), flame.z * (0.52F + 0.48F * heat)) * level;
        warmth += level;
    }

    /// It makes up what the torch lacks, so that any number of them are no brighter than one.
    void addFlood(Rgb flood, float level) {
        level *= 1 - std::min(warmth, 1.0F);
        colour += flood * level;
        warmth += level;
    }

    /// Added to full torchlight, a colour would only burn out to white. So it takes the place of some.
    void addLamp(Rgb lamp, float level) {
        const float strength = std::min(1.0F, lamp.peak());
        colour = colour * (1 - 0.55F * level * strength) + lamp * level;
    }

    bool isDark() const { return colour.x + colour.y + colour.z <= 0; }
    float peak() const { return colour.peak(); }

    /// The same, for when there may be many: together they make it no brighter than `ceiling`.
    void addLamp(Rgb lamp, float level, float ceiling) {
        ceiling = std::max(ceiling, peak());
        addLamp(lamp, level);
        if (peak() > ceiling) {
            colour *= ceiling / peak();
        }
    }

    Rgb shade(const Texel& texel) const {
        constexpr float haze = 0.02F; // Dust in the air, which shows the light over even the darkest stone.
        const Rgb plain = toRgb(texel.plain);
        const float warm = std::min(1.0F, warmth * 2.1F);
        if (texel.kind == Texel::Kind::Glowing) {
            return mix(toRgb(texel.cold), plain, warm);
        }
        const Rgb lit((plain.x + haze) * colour.x, (plain.y + haze) * colour.y, (plain.z + haze) * colour.z);
        if (texel.kind == Texel::Kind::Top) {
            // The flame is below the tops, so they stay cool, which sets the walls off from the floor.
            return lit * 0.6F + toRgb(texel.cold) * (1 - 0.15F * warm);
        }
        return lit + toRgb(texel.cold) * (1 - warm);
    }
};

/// Gives a colour of the ground the player's `brightness`.
class ToneCurve {
public:
    explicit ToneCurve(float brightness = 1, float dimming = 1) {
        for (std::size_t level = 0; level < m_levels.size(); ++level) {
            m_levels.at(level) = toByte(brightened(real(level) / 255, brightness) * dimming);
        }
    }

    Rgba operator()(Rgba colour) const { return {m_levels[colour.r], m_levels[colour.g], m_levels[colour.b], 255}; }
    Rgba operator()(Rgb rgb) const { return {toned(rgb.x), toned(rgb.y), toned(rgb.z), 255}; }

private:
    /// Unlike toByte(), this takes no branch.
    std::uint8_t toned(float level) const {
        return m_levels[static_cast<std::size_t>(std::clamp(static_cast<int>(level * 255), 0, 255))];
    }

    std::array<std::uint8_t, 256> m_levels{};
};

} // namespace mazerace::client
