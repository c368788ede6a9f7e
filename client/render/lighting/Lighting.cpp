#include "client/render/lighting/Lighting.hpp"

#include "client/render/terrain/WrapSeam.hpp"
#include "client/sfml/Graphics.hpp"

namespace mazerace::client {

float flicker(float seconds, int seed, const ComfortSettings& comfort) {
    if (comfort.reducedFlicker) {
        return 1;
    }
    const float t = seconds + real(seed) * 1.7F;
    return 1 + 0.022F * std::sin(t * 7.3F) + 0.016F * std::sin(t * 12.9F + 1) + 0.01F * std::sin(t * 23.1F);
}

void Lighting::begin(const Camera& camera, const Light& ambient) {
    m_light.reset(camera.view(), ambient);
}

void Lighting::addTorch(const ShadowCaster& sight, Rgb colour) {
    forEachPixel(sight.area().overlap(m_light.area()), [&](Pixel at) {
        if (sight.clear(at) <= 0) {
            return;
        }
        m_light[at].addTorch(colour, torchLevel(sight, at));
    });
}

void Lighting::addFlood(const WallPiercingLight& flood) {
    forEachPixel(flood.area().overlap(m_light.area()),
                 [&](Pixel at) { m_light[at].addFlood(flood.colour, flood.level(real(at))); });
}

void Lighting::addLamp(const PixelMask& mask, Float2 origin, float radius, Rgb colour) {
    if (!m_light.area().grown(floored(radius)).contains(pixelAt(origin))) {
        return;
    }
    m_lampSight.cast(mask, origin, radius);
    forEachPixel(m_lampSight.area().overlap(m_light.area()),
                 [&](Pixel at) { m_light[at].addLamp(colour, lampLevel(m_lampSight, at)); });
}

void Lighting::addPool(const CachedLight& pool, Rgb colour) {
    forEachPixel(pool.levels.area().overlap(m_light.area()), [&](Pixel at) {
        if (const std::uint8_t level = pool.levels[at]; level > 0) {
            Light& light = m_light[at];
            light.addLamp(colour, real(level) / 255 * mix(0.5F, 1.0F, saturate(2 * light.warmth)),
                          mix(0.42F, 1.4F, saturate(light.warmth)));
        }
    });
}

void Lighting::draw(sf::RenderTarget& target, const Camera& camera, Terrain& terrain, float dimming, float brightness) {
    std::array<std::uint8_t, 256> curve{};
    for (std::size_t level = 0; level < curve.size(); ++level) {
        curve.at(level) = toByte(brightened(real(level) / 255, brightness) * dimming);
    }

    const Area view = m_light.area();
    m_picture.reset(view, sf::Color::Black);
    forEachLap(terrain.maze().mask().lap(), view, [&](Area part, Pixel shift) {
        for (const Terrain::Chunk* chunk : terrain.chunksIn(part)) {
            forEachPixel(chunk->seen.area().overlap(part), [&](Pixel at) {
                if (const std::uint8_t seen = chunk->seen[at]; seen > 0) {
                    const sf::Color colour =
                        toColour(m_light[at + shift].shade(chunk->texels[at]) * (real(seen) / 255));
                    m_picture[at + shift] = {curve[colour.r], curve[colour.g], curve[colour.b]};
                }
            });
        }
    });

    const Float2 size = real(view.end - view.begin);
    if (const sf::Vector2u wanted(size); m_texture.getSize() != wanted && !sfml::resize(m_texture, wanted)) {
        return;
    }
    static_assert(sizeof(sf::Color) == 4, "A raster of colours is uploaded as RGBA bytes.");
    m_texture.update(reinterpret_cast<const std::uint8_t*>(m_picture.data()));
    m_mesh.addRectangle(camera.toWindow(real(view.begin)), size * camera.zoom(), sf::Color::White, {{}, size});
    m_mesh.flush(target, &m_texture, sf::BlendNone);
}

} // namespace mazerace::client
