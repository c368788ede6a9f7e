#include "client/render/Masonry.hpp"

#include "client/render/Art.hpp"

namespace mazerace::client {
namespace {

// The bands of a theme's sheet.
constexpr int patternMask = 255;
constexpr int topBand = 256;
constexpr int topMask = 31;
constexpr int faceBand = 288;
constexpr int landmarkBand = 304;
constexpr int floorLandmarks = 8;
constexpr int faceLandmarks = 5;

constexpr int inTile = tilePixels - 1;

/// How many steps lead to the first pixel of the other kind; more than `limit` if none is that near.
int stepsToEdge(const PixelMask& mask, Pixel from, Pixel step, int limit) {
    const bool solid = mask.solid(from);
    int steps = 1;
    while (steps <= limit && mask.solid(from + step * steps) == solid) {
        ++steps;
    }
    return steps;
}

sf::Color over(sf::Color ground, sf::Color decal) {
    return decal.a == 0 ? ground : decal;
}

} // namespace

Masonry::Masonry(const sf::Image& theme, int salt)
    : m_theme(&theme),
      m_salt(salt),
      m_shift(cornerOf({scatter(salt, 0, 1) % 16, scatter(salt, 1, 0) % 16})),
      m_memory(toRgb(swatch(2))) {}

Rgb Masonry::torchColour() const {
    return toRgb(swatch(1)) * 2.0F; // So that a swatch can ask for more than white.
}

void Masonry::paint(const PixelMask& mask, Raster<Texel>& texels) const {
    forEachPixel(texels.area(), [&](Pixel at) {
        if (!mask.solid(at)) {
            texels[at] = floor(mask, at);
        } else if (const int height = stepsToEdge(mask, at, {0, 1}, faceHeight); height <= faceHeight) {
            texels[at] = face(mask, at, height);
        } else {
            texels[at] = top(mask, at);
        }
    });
}

sf::Color Masonry::sheet(int x, int y) const {
    return m_theme->getPixel(static_cast<unsigned>(x), static_cast<unsigned>(y));
}

sf::Color Masonry::swatch(int index) const {
    return sheet((floorLandmarks + faceLandmarks + index) * tilePixels, landmarkBand);
}

Texel Masonry::floor(const PixelMask& mask, Pixel at) const {
    sf::Color colour = sheet((at.x + m_shift.x) & patternMask, (at.y + m_shift.y) & patternMask);
    const Tile tile = tileOf(at);
    if (const int landmark = scatter(tile.x, tile.y, m_salt) % (floorLandmarks * 7); landmark < floorLandmarks) {
        colour = over(colour, sheet(landmark * tilePixels + (at.x & inTile), landmarkBand + (at.y & inTile)));
    }

    // Floor darkens towards a wall, most under a face, which liveries the wall on the ground.
    constexpr std::array underFace{0.5F, 0.68F, 0.82F, 0.93F, 1.0F};
    constexpr std::array beside{0.5F, 0.78F, 0.93F, 1.0F};
    const int above = stepsToEdge(mask, at, {0, -1}, 4);
    const int aside = std::min(
        {stepsToEdge(mask, at, {-1, 0}, 3), stepsToEdge(mask, at, {1, 0}, 3), stepsToEdge(mask, at, {0, 1}, 2) + 1});
    const float shade =
        std::min(underFace.at(static_cast<std::size_t>(above - 1)), beside.at(static_cast<std::size_t>(aside - 1)));
    return shaded(colour, shade, 1);
}

Texel Masonry::face(const PixelMask& mask, Pixel at, int height) const {
    const Tile tile = tileOf(at);
    const int row = faceHeight - height;
    sf::Color colour = sheet((at.x + m_shift.x + tile.y * 40) & patternMask, faceBand + row);
    if (const int landmark = scatter(tile.x, tile.y, ~m_salt) % (faceLandmarks * 5); landmark < faceLandmarks) {
        colour = over(colour, sheet((floorLandmarks + landmark) * tilePixels + (at.x & inTile), landmarkBand + row));
    }
    const bool atEnd = !mask.solid({at.x - 1, at.y}) || !mask.solid({at.x + 1, at.y});
    return shaded(colour, (atEnd ? 0.66F : 1.0F) * (1 - 0.028F * real(row)), 0.62F);
}

Texel Masonry::top(const PixelMask& mask, Pixel at) const {
    const auto isTop = [&](Pixel other) {
        return mask.solid(other) && mask.solid(other + Pixel{0, faceHeight / 2}) &&
               mask.solid(other + Pixel{0, faceHeight});
    };
    const auto enclosed = [&](int by) {
        return isTop({at.x - by, at.y}) && isTop({at.x + by, at.y}) && isTop({at.x, at.y - by}) &&
               isTop({at.x, at.y + by});
    };
    if (!enclosed(1)) {
        return shaded(swatch(0), scatter(at.x / 3, at.y / 3, m_salt) % 4 == 0 ? 0.78F : 1.0F, 1.5F);
    }
    const sf::Color colour = sheet((at.x + m_shift.x) & patternMask, topBand + (at.y & topMask));
    return shaded(colour, enclosed(2) ? 1.15F : 1.6F, 0.8F);
}

Texel Masonry::shaded(sf::Color colour, float shade, float recall) const {
    const bool glows = colour.a < 255;
    const Rgb plain = toRgb(colour) * (glows ? 1.0F : shade);
    const float grey = 0.35F * plain.x + 0.5F * plain.y + 0.15F * plain.z;
    return {toColour(plain), toColour((m_memory * grey + plain * (glows ? 0.2F : 0.04F)) * recall), glows};
}

} // namespace mazerace::client
