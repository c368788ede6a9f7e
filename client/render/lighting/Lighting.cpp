#include "client/render/lighting/Lighting.hpp"

#include "client/look/terrain/WrapSeam.hpp"
#include "client/sfml/Graphics.hpp"

namespace mazerace::client {
namespace {

/// Lets a change to a Light be made to one that is kept in parts. Its other arguments come first.
template <typename... Given, typename Change>
auto inParts(Change change) {
    return [change](Given... given, float& red, float& green, float& blue, float& warmth) {
        Light light{{red, green, blue}, warmth};
        change(light, given...);
        red = light.colour.x;
        green = light.colour.y;
        blue = light.colour.z;
        warmth = light.warmth;
    };
}

} // namespace

float flicker(float seconds, int seed, const ComfortSettings& comfort) {
    if (comfort.reducedFlicker) {
        return 1;
    }
    const float t = seconds + real(seed) * 1.7F;
    return 1 + 0.022F * std::sin(t * 7.3F) + 0.016F * std::sin(t * 12.9F + 1) + 0.01F * std::sin(t * 23.1F);
}

void Lighting::begin(const Camera& camera, const Light& ambient) {
    m_red.reset(camera.view(), ambient.colour.x);
    m_green.reset(camera.view(), ambient.colour.y);
    m_blue.reset(camera.view(), ambient.colour.z);
    m_warmth.reset(camera.view(), ambient.warmth);
}

void Lighting::addTorch(const ShadowCaster& sight, Rgb colour) {
    const auto add = [colour](Light& light, float clear, float near) {
        light.addTorch(colour, torchLevel(clear, near));
    };
    sight.shineOn(m_red.area(), inParts<float, float>(add), m_red, m_green, m_blue, m_warmth);
}

void Lighting::addFlood(const WallPiercingLight& flood) {
    const auto add = [flood](Light& light, Pixel at) { light.addFlood(flood.colour, flood.level(real(at))); };
    forEachPixel(flood.area().overlap(m_red.area()), inParts<Pixel>(add), m_red, m_green, m_blue, m_warmth);
}

void Lighting::addLamp(const PixelMask& mask, Float2 origin, float radius, Rgb colour) {
    if (!m_red.area().grown(floored(radius)).contains(pixelAt(origin))) {
        return;
    }
    m_lampSight.cast(mask, origin, radius);
    const auto add = [colour](Light& light, float clear, float near) { light.addLamp(colour, lampLevel(clear, near)); };
    m_lampSight.shineOn(m_red.area(), inParts<float, float>(add), m_red, m_green, m_blue, m_warmth);
}

void Lighting::addPool(const CachedLight& pool, Rgb colour) {
    const auto add = [colour](Light& light, Pixel /*at*/, std::uint8_t level) {
        if (level > 0) {
            light.addLamp(colour, real(level) / 255 * mix(0.5F, 1.0F, saturate(2 * light.warmth)),
                          mix(0.42F, 1.4F, saturate(light.warmth)));
        }
    };
    forEachPixel(pool.levels.area().overlap(m_red.area()), inParts<Pixel, std::uint8_t>(add), pool.levels, m_red,
                 m_green, m_blue, m_warmth);
}

void Lighting::draw(sf::RenderTarget& target, const Camera& camera, Terrain& terrain, float dimming, float brightness) {
    const ToneCurve curve(brightness, dimming);
    const auto shade = [&](Pixel /*at*/, Rgba& shown, const Texel& texel, std::uint8_t seen, float red, float green,
                           float blue, float warmth) {
        if (const Light light{{red, green, blue}, warmth}; seen == 255 && light.isDark()) {
            shown = curve(texel.cold);
        } else if (seen > 0) {
            shown = curve(light.shade(texel) * (real(seen) * (1.0F / 255)));
        }
    };
    const auto move = [this](Pixel by) {
        m_picture.shift(by);
        for (Raster<float>* part : {&m_red, &m_green, &m_blue, &m_warmth}) {
            part->shift(by);
        }
    };
    const Area view = m_red.area();
    m_picture.reset(view, curve(black));
    forEachLap(terrain.maze().mask().lap(), view, [&](Area part, Pixel shift) {
        move(Pixel{} - shift); // To where the chunks lie.
        for (const Terrain::Chunk* chunk : terrain.chunksIn(part)) {
            forEachPixel(chunk->seen.area().overlap(part), shade, m_picture, chunk->texels, chunk->seen, m_red, m_green,
                         m_blue, m_warmth);
        }
        move(shift);
    });

    const Float2 size = real(view.end - view.begin);
    if (const sf::Vector2u wanted = unsignedOf(view.size());
        m_texture.getSize() != wanted && !sfml::resize(m_texture, wanted)) {
        return;
    }
    upload(m_texture, m_picture);
    m_mesh.addRectangle(camera.toWindow(real(view.begin)), size * camera.zoom(), white, {{}, size});
    flushGround(target, m_mesh, m_texture);
}

} // namespace mazerace::client
