#include "client/render/Overview.hpp"

namespace mazerace::client {
namespace {

constexpr int longestSide = 832;
constexpr int texelsPerStrip = 50'000;

/// Tops stay darker than floors, and the more so in a coarse picture, where nothing else tells them apart.
Rgb daylit(const Texel& texel, bool coarse) {
    const Rgb plain = toRgb(texel.plain);
    if (texel.kind == Texel::Kind::Glowing) {
        return plain;
    }
    if (texel.kind == Texel::Kind::Top) {
        return plain * (coarse ? 0.36F : 0.6F);
    }
    return {plain.x * 1.24F, plain.y * 1.14F, plain.z * 0.98F};
}

} // namespace

Overview::Overview(const Masonry& masonry, std::shared_ptr<const KnownMaze> maze, float brightness)
    : m_masonry(masonry), m_maze(std::move(maze)), m_brightness(brightness), m_texels(cornerOf(m_maze->size())) {
    while (std::max(m_texels.x, m_texels.y) > longestSide && m_stride < tilePixels) {
        m_stride *= 2;
        m_texels = m_texels / 2;
    }
    if (!m_texture.create(static_cast<unsigned>(m_texels.x), static_cast<unsigned>(m_texels.y))) {
        m_texels = {};
    }
}

void Overview::paintStrip() {
    if (complete()) {
        return;
    }
    const Area strip{{0, m_rowsPainted},
                     {m_texels.x, std::min(m_texels.y, m_rowsPainted + texelsPerStrip / m_texels.x)}};
    Raster<Texel> texels;
    texels.reset(strip);
    if (m_stride == 1) {
        m_masonry.paint(m_maze->mask(), texels);
    } else {
        const Pixel middle{m_stride / 2, m_stride / 2};
        forEachPixel(strip, [&](Pixel at) { texels[at] = m_masonry.texel(m_maze->mask(), at * m_stride + middle); });
    }

    Raster<sf::Color> picture;
    picture.reset(strip);
    forEachPixel(strip, [&](Pixel at) {
        const Rgb rgb = daylit(texels[at], m_stride > 2);
        picture[at] = toColour(
            {brightened(rgb.x, m_brightness), brightened(rgb.y, m_brightness), brightened(rgb.z, m_brightness)});
    });
    m_texture.update(reinterpret_cast<const std::uint8_t*>(picture.data()), static_cast<unsigned>(strip.width()),
                     static_cast<unsigned>(strip.height()), 0, static_cast<unsigned>(m_rowsPainted));
    m_rowsPainted = strip.end.y;
}

const sf::Texture& Overview::texture(float zoom) {
    const float texelZoom = zoom * real(m_stride);
    if (texelZoom < 0.5F && complete() && !std::exchange(m_mipmapped, true)) {
        m_texture.generateMipmap();
    }
    m_texture.setSmooth(texelZoom < 1.8F);
    return m_texture;
}

} // namespace mazerace::client
