#include "client/render/terrain/RevealedMazeTexture.hpp"

#include "client/render/Drawing.hpp"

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

Raster<Rgba> halved(const Raster<Rgba>& picture) {
    Raster<Rgba> half;
    half.reset({picture.area().begin / 2, picture.area().end / 2});
    forEachPixel(half.area(), [&](Pixel at) {
        Rgb sum;
        forEachPixel({at * 2, at * 2 + Pixel{2, 2}}, [&](Pixel source) { sum += toRgb(picture[source]); });
        half[at] = toColour(sum / 4.0F);
    });
    return half;
}

bool create(sf::Texture& texture, Pixel size) {
    return sfml::resize(texture, unsignedOf(size));
}

void uploadStrip(sf::Texture& texture, const Image& strip) {
    upload(texture, strip, {0, strip.area().begin.y});
}

} // namespace

RevealedMazeTexture::RevealedMazeTexture(MazeTexturer texturer, std::shared_ptr<const KnownMaze> maze, float brightness)
    : m_texturer(std::move(texturer)),
      m_maze(std::move(maze)),
      m_brightness(brightness),
      m_texels(cornerOf(m_maze->size())) {
    while (std::max(m_texels.x, m_texels.y) > longestSide && m_stride < tilePixels) {
        m_stride *= 2;
        m_texels = m_texels / 2;
    }
    if (!create(m_texture, m_texels) || !create(m_half, m_texels / 2)) {
        m_texels = {};
    }
}

void RevealedMazeTexture::paintStrip() {
    if (complete()) {
        return;
    }
    const int rows = texelsPerStrip / m_texels.x / 2 * 2;
    const Area strip{{0, m_rowsPainted}, {m_texels.x, std::min(m_texels.y, m_rowsPainted + rows)}};
    Raster<Texel> texels;
    texels.reset(strip);
    if (m_stride == 1) {
        m_texturer.paint(m_maze->mask(), texels);
    } else {
        const auto tone = [&](Texel texel, bool solid) {
            texel.kind = solid && m_stride > 2 ? Texel::Kind::Top : texel.kind;
            return texel;
        };
        forEachPixel(strip, [&](Pixel at) { texels[at] = m_texturer.coarse(m_maze->mask(), at, m_stride, tone); });
    }

    Raster<Rgba> picture;
    picture.reset(strip);
    forEachPixel(strip, [&](Pixel at) {
        const Rgb rgb = daylit(texels[at], m_stride > 2);
        picture[at] = toColour(
            {brightened(rgb.x, m_brightness), brightened(rgb.y, m_brightness), brightened(rgb.z, m_brightness)});
    });
    uploadStrip(m_texture, picture);
    uploadStrip(m_half, halved(picture));
    m_rowsPainted = strip.end.y;
}

const sf::Texture& RevealedMazeTexture::texture(float zoom) {
    const float texelZoom = zoom * real(m_stride);
    sf::Texture& chosen = texelZoom < 0.55F ? m_half : m_texture;
    chosen.setSmooth(texelZoom < 1.8F);
    return chosen;
}

} // namespace mazerace::client
