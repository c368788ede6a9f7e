#include "client/render/terrain/SpectatorTerrain.hpp"

#include "client/look/lighting/LampLight.hpp"

namespace mazerace::client {
namespace {

constexpr int pageTexels = 64;
constexpr int pagesPaintedPerFrame = 10;
constexpr std::size_t pagesKept = 600;
constexpr int fixturePixelsPerFrame = 400'000;
constexpr float mostTexelsInView = 800'000;

int strideFor(float zoom, Area view) {
    int stride = 1;
    const float pixels = real(view.width()) * real(view.height());
    while (stride < 8 * tilePixels &&
           (zoom * real(stride) < 0.52F || pixels > mostTexelsInView * real(stride * stride))) {
        stride *= 2;
    }
    return stride;
}

/// Visits the cells whose pixel lies in the pool, with its level from 0 to 1. False if there is none.
template <typename Cell, typename Visit>
bool forEachLit(const CachedLight& pool, Raster<Cell>& cells, int stride, Visit visit) {
    const Pixel middle{stride / 2, stride / 2};
    const Area pixels = pool.levels.area().overlap({cells.area().begin * stride, cells.area().end * stride});
    if (pixels.width() <= 0 || pixels.height() <= 0) {
        return false;
    }
    const Pixel up = Pixel{stride - 1, stride - 1} - middle;
    bool any = false;
    const auto shine = [&](Pixel at, Cell& cell) {
        if (const std::uint8_t level = pool.levels[at * stride + middle]; level > 0) {
            visit(cell, real(level) * (1.0F / 255));
            any = true;
        }
    };
    forEachPixel({(pixels.begin + up) / stride, (pixels.end + up) / stride}, shine, cells);
    return any;
}

} // namespace

void SpectatorTerrain::draw(sf::RenderTarget& target, const Camera& camera, Area view, const Lights& lights) {
    const int stride = strideFor(camera.zoom(), view);
    const int pagePixels = pageTexels * stride;
    const Spread spread{stride, view.begin / pagePixels, (view.end - Pixel{1, 1}) / pagePixels + Pixel{1, 1},
                        lights.brightness};
    const bool moved = spread != m_spread;
    if (moved && !prepare(spread)) {
        return;
    }

    kindle(lights.fixtures);
    int allowance = pagesPaintedPerFrame;
    forEachPixel({spread.firstPage, spread.endPage}, [&](Pixel key) {
        const auto [found, added] = m_pages.try_emplace({stride, key});
        Page& page = found->second;
        const bool finish = page.rough && allowance-- > 0;
        if (added || finish) {
            paint(page, key, !finish);
        }
        const bool wasLit = std::exchange(page.lit, gatherLight(page.texels.area(), lights));
        if (moved || finish || wasLit || page.lit) {
            upload(page, key);
        }
    });

    const Float2 corner = camera.toWindow(real(view.begin));
    const Rect source(real(view.begin - spread.firstPage * pagePixels) / real(stride),
                      real(view.end - view.begin) / real(stride));
    m_texture.setSmooth(camera.zoom() * real(stride) < 1.9F && camera.zoom() != 1);
    m_mesh.addRectangle(corner, camera.toWindow(real(view.end)) - corner, toColour(Rgb(1, 1, 1) * lights.dimming),
                        source);
    flushGround(target, m_mesh, m_texture);
}

void SpectatorTerrain::kindle(const std::vector<DrawnThing>& fixtures) {
    ShadowCaster sight;
    int allowance = fixturePixelsPerFrame;
    for (const DrawnThing& lamp : fixtures) {
        if (allowance <= 0 || m_fixtures.contains(lamp.id())) {
            continue;
        }
        auto& [pool, colour] = m_fixtures[lamp.id()];
        colour = lightOf(lamp);
        if (const std::optional<Float2> flame = flameOf(lamp, m_maze->mask())) {
            pool.castLamp(sight, m_maze->mask(), *flame, lamp.lightRadius);
        }
        const Area lit = pool.levels.area();
        allowance -= lit.width() * lit.height();
        m_kindled = m_fixtures.size() == fixtures.size();
        if (m_kindled) {
            for (auto& [key, page] : m_pages) {
                page.rough = true;
            }
        }
    }
}

void SpectatorTerrain::addFixtures(Page& page) const {
    Raster<Light> light;
    light.reset(page.texels.area());
    for (const auto& [id, fixture] : m_fixtures) {
        const Rgb colour = fixture.second;
        forEachLit(fixture.first, light, m_spread.stride,
                   [&](Light& cell, float level) { cell.addLamp(colour, level, 0.62F); });
    }
    forEachPixel(light.area(), [&](Pixel at) {
        if (const Rgb colour = light[at].colour; colour != Rgb()) {
            Texel& texel = page.texels[at];
            const Rgb plain = toRgb(texel.plain);
            const float level = light[at].peak();
            const Rgb added = Rgb(plain.x * colour.x, plain.y * colour.y, plain.z * colour.z) *
                              (texel.kind == Texel::Kind::Top ? 0.6F : 1);
            texel.cold = toColour(toRgb(texel.cold) * (1 - 0.4F * level) + added * 0.8F);
            texel.plain = toColour(plain * (1 - 0.5F * level) + added * 0.65F);
        }
    });
}

bool SpectatorTerrain::prepare(const Spread& spread) {
    const sf::Vector2u wanted = unsignedOf((spread.endPage - spread.firstPage) * pageTexels);
    if (const sf::Vector2u size = m_texture.getSize();
        (size.x < wanted.x || size.y < wanted.y) &&
        !sfml::resize(m_texture, {std::max(size.x, wanted.x), std::max(size.y, wanted.y)})) {
        return false;
    }
    m_spread = spread;
    m_curve = ToneCurve(spread.brightness);
    if (m_pages.size() > pagesKept) {
        std::erase_if(m_pages, [&](const auto& entry) {
            return entry.first.first != spread.stride ||
                   !Area{spread.firstPage, spread.endPage}.contains(entry.first.second);
        });
    }
    return true;
}

void SpectatorTerrain::paint(Page& page, Pixel key, bool rough) const {
    const PixelMask& mask = m_maze->mask();
    const int stride = m_spread.stride;
    const Area area{key * pageTexels, (key + Pixel{1, 1}) * pageTexels};
    page.rough = rough;
    page.texels.reset(area);
    if (!rough && stride == 1) {
        m_texturer.paint(mask, page.texels);
        forEachPixel(area, [&](Pixel at) { page.texels[at] = forAudience(page.texels[at], mask.solid(at), stride); });
    } else {
        const int roughBlock = stride == tilePixels / 2 ? 2 : 4; // Half a tile apart, two make a whole one.
        const int block = rough ? roughBlock : 1;
        const auto tone = [&](Texel texel, bool solid) { return forAudience(texel, solid, stride); };
        forEachPixel({area.begin / block, area.end / block}, [&](Pixel sample) {
            const Texel texel = m_texturer.coarse(mask, sample, block * stride, tone);
            forEachPixel({sample * block, (sample + Pixel{1, 1}) * block}, [&](Pixel at) { page.texels[at] = texel; });
        });
    }
    if (m_kindled) {
        addFixtures(page);
    }
}

bool SpectatorTerrain::gatherLight(Area texels, const Lights& lights) {
    const int stride = m_spread.stride;
    const auto near = [&](const auto& light) {
        const Area shared = light.pool->levels.area().overlap({texels.begin * stride, texels.end * stride});
        return shared.width() > 0 && shared.height() > 0;
    };
    if (std::ranges::none_of(lights.torches, near) && std::ranges::none_of(lights.lamps, near)) {
        return false;
    }

    // The brightest torch counts, and not the sum, or a crowd at the start would burn the stone white.
    bool any = false;
    m_fire.reset(texels);
    for (const Lights::Torch& torch : lights.torches) {
        const float strength = torch.strength * brightestTorchLevel;
        any |= forEachLit(*torch.pool, m_fire, stride,
                          [strength](float& fire, float level) { fire = std::max(fire, level * strength); });
    }
    m_light.reset(texels);
    if (any) {
        const auto burn = [flame = lights.flame](Pixel /*at*/, Light& light, float fire) {
            light.addTorch(flame, fire);
        };
        forEachPixel(texels, burn, m_light, m_fire);
    }
    for (const Lights::Lamp& lamp : lights.lamps) {
        any |= forEachLit(*lamp.pool, m_light, stride, [lamp](Light& light, float level) {
            lamp.flood ? light.addFlood(lamp.colour, level) : light.addLamp(lamp.colour, level);
        });
    }
    return any;
}

void SpectatorTerrain::upload(const Page& page, Pixel key) {
    const Area area = page.texels.area();
    m_picture.reset(area);
    if (!page.lit) {
        m_light.reset(area);
    }
    const auto shade = [&](Pixel /*at*/, Rgba& shown, const Light& light, const Texel& texel) {
        shown = light.isDark() ? m_curve(texel.cold) : m_curve(light.shade(texel));
    };
    forEachPixel(area, shade, m_picture, m_light, page.texels);
    client::upload(m_texture, m_picture, (key - m_spread.firstPage) * pageTexels);
}

} // namespace mazerace::client
