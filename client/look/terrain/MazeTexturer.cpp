#include "client/look/terrain/MazeTexturer.hpp"

#include "client/look/LiveryColours.hpp"
#include "client/look/lighting/ShadowCaster.hpp"
#include "common/maze/MaskDownsampling.hpp"

namespace mazerace::client {
namespace {

// The bands of a theme's sheet.
constexpr int patternMask = 255;
constexpr int topBand = 256;
constexpr int topMask = 31;
constexpr int faceBand = 288;
constexpr int landmarkBand = 304;

constexpr int inTile = tilePixels - 1;
constexpr int glowRadius = 28;
const Rgb paintedMemory(0.25F, 0.34F, 0.6F);

/// How many steps lead to the first pixel of the other kind; more than `limit` if none is that near.
int stepsToEdge(const PixelMask& mask, Pixel from, Pixel step, int limit) {
    const bool solid = mask.solid(from);
    int steps = 1;
    while (steps <= limit && mask.solid(from + step * steps) == solid) {
        ++steps;
    }
    return steps;
}

/// Floor darkens towards a wall, most under a face, which seats the wall on the ground.
float floorShade(const PixelMask& mask, Pixel at) {
    constexpr std::array underFace{0.42F, 0.64F, 0.82F, 0.93F, 1.0F};
    constexpr std::array beside{0.5F, 0.78F, 0.93F, 1.0F};
    const int above = stepsToEdge(mask, at, {0, -1}, 4);
    const int aside = std::min(
        {stepsToEdge(mask, at, {-1, 0}, 3), stepsToEdge(mask, at, {1, 0}, 3), stepsToEdge(mask, at, {0, 1}, 2) + 1});
    return std::min(underFace.at(static_cast<std::size_t>(above - 1)), beside.at(static_cast<std::size_t>(aside - 1)));
}

/// The upper edge of a wall that is too thin for both a face and a top. It keeps its rim, or it would read as floor.
bool isCrest(const PixelMask& mask, Pixel at) {
    return !mask.solid({at.x, at.y - 1}) || !mask.solid({at.x, at.y - 2});
}

Rgba over(Rgba ground, Rgba decal) {
    return decal.a == 0 ? ground : decal;
}

} // namespace

MazeTexturer::MazeTexturer(const Image& theme, int salt, std::shared_ptr<const PaintedBoard> board)
    : m_theme(&theme),
      m_salt(salt),
      m_board(std::move(board)),
      m_shift(cornerOf({scatter(salt, 0, 1) % 16, scatter(salt, 1, 0) % 16})),
      m_memory(toRgb(swatch(2))) {
    // A landmark shines in the hue of its glowing pixels, so a replaced picture needs no table of lights.
    int left = 0;
    for (Rgb& glow : m_glows) {
        forEachPixel({{left, landmarkBand}, {left + tilePixels, landmarkBand + tilePixels}}, [&](Pixel at) {
            if (const Rgba colour = sheet(at.x, at.y); colour.a > 0 && colour.a < 255) {
                glow += toRgb(colour);
            }
        });
        glow /= std::max({glow.x, glow.y, glow.z, 1.0F});
        glow = {glow.x * glow.x, glow.y * glow.y, glow.z * glow.z};
        left += tilePixels;
    }
}

const TilePaint* MazeTexturer::paintOn(Tile tile) const {
    if (!m_board) {
        return nullptr;
    }
    const auto found = m_board->tiles.find(tile);
    return found != m_board->tiles.end() ? &found->second : nullptr;
}

Rgb MazeTexturer::torchColour() const {
    if (m_board) {
        return {0.98F, 0.88F, 0.74F}; // A theme's flame suits its own stone, and would drown a painting's colours.
    }
    return toRgb(swatch(1)) * 2.0F; // So that a swatch can ask for more than white.
}

void MazeTexturer::paint(const PixelMask& mask, Raster<Texel>& texels) const {
    forEachPixel(texels.area(), [&](Pixel at) { texels[at] = texel(mask, at); });

    if (m_board) {
        return;
    }
    const Area near = texels.area().grown(glowRadius);
    const Tile first = tileOf(near.begin) - Tile{0, 1};
    forEachTile(tileOf(near.end) - first + Tile{1, 1}, [&](Tile offset) {
        const Tile tile = first + offset;
        const Pixel middle = pixelOf(centreOf(tile));
        const Pixel foot = middle + Pixel{0, tilePixels / 2};

        if (!mask.solid(middle)) {
            if (const std::optional<int> landmark = floorLandmark(mask.lap().wrapped(tile))) {
                addGlow(mask, middle, *landmark, texels);
            }
        } else if (const std::optional<int> landmark = faceLandmark(mask.lap().wrapped(tile));
                   landmark && !mask.solid(foot)) {
            addGlow(mask, foot, *landmark, texels);
        }
    });
}

Texel MazeTexturer::texel(const PixelMask& mask, Pixel at) const {
    if (const TilePaint* paint = paintOn(tileOf(at))) {
        return painted(mask, at, *paint);
    }
    if (const std::optional<Pixel> twin = m_board ? paintedTwin(mask, at) : std::nullopt) {
        return painted(mask, *twin, *paintOn(tileOf(*twin)));
    }
    if (!mask.solid(at)) {
        return floor(mask, at);
    }
    const int height = stepsToEdge(mask, at, {0, 1}, faceHeight);
    return height <= faceHeight && !isCrest(mask, at) ? face(mask, at, height) : top(mask, at);
}

Texel MazeTexturer::coarse(const PixelMask& mask, Pixel at, int stride,
                           const std::function<Texel(Texel, bool)>& tone) const {
    // One sample to several tiles would fall on the same part of every cell of a grid maze.
    const int across = stride > tilePixels ? 2 : 1;
    const int pitch = std::min(stride, tilePixels);
    Rgb plain;
    Rgb cold;
    Texel last;
    forEachPixel({{}, {across, across}}, [&](Pixel offset) {
        const Pixel pixel = sampleAt(mask, at * stride + offset * pitch + Pixel{pitch / 2, pitch / 2}, pitch);
        last = tone(texel(mask, pixel), mask.solid(pixel));
        plain += toRgb(last.plain);
        cold += toRgb(last.cold);
    });
    const float share = 1 / real(across * across);
    return across == 1 ? last : Texel{toColour(plain * share), toColour(cold * share)};
}

std::optional<int> MazeTexturer::floorLandmark(Tile tile) const {
    const int landmark = scatter(tile.x, tile.y, m_salt) % (floorLandmarks * 6);
    return landmark < floorLandmarks ? std::optional(landmark) : std::nullopt;
}

std::optional<int> MazeTexturer::faceLandmark(Tile tile) const {
    const int landmark = scatter(tile.x, tile.y, ~m_salt) % (faceLandmarks * 3);
    return landmark < faceLandmarks ? std::optional(floorLandmarks + landmark) : std::nullopt;
}

// Landmarks never move, so their light is painted into the stone once and costs a frame nothing.
void MazeTexturer::addGlow(const PixelMask& mask, Pixel origin, int landmark, Raster<Texel>& texels) const {
    const Rgb glow = m_glows.at(static_cast<std::size_t>(landmark));
    if (glow == Rgb() || !texels.area().grown(glowRadius).contains(origin)) {
        return;
    }
    ShadowCaster sight;
    sight.cast(mask, real(origin), glowRadius);
    forEachPixel(sight.area().overlap(texels.area()), [&](Pixel at) {
        Texel& lit = texels[at];
        const float near = sight.nearness(at);
        const Rgb plain = toRgb(lit.plain);
        const float level = sight.clear(at) * near * near * near * (lit.kind == Texel::Kind::Top ? 0.4F : 1);
        const Rgb added = glow * (level * (plain.x + plain.y + plain.z) / 3);
        lit.plain = toColour(plain * (1 - 0.25F * level) + added * 0.7F);
        lit.cold = toColour(toRgb(lit.cold) * (1 - 0.3F * level) + added * 0.55F);
    });
}

Rgba MazeTexturer::sheet(int x, int y) const {
    return (*m_theme)[{x, y}];
}

Rgba MazeTexturer::swatch(int index) const {
    return sheet((floorLandmarks + faceLandmarks + index) * tilePixels, landmarkBand);
}

Texel MazeTexturer::floor(const PixelMask& mask, Pixel at) const {
    Rgba colour = sheet((at.x + m_shift.x) & patternMask, (at.y + m_shift.y) & patternMask);
    if (const std::optional<int> landmark = floorLandmark(tileOf(at))) {
        colour = over(colour, sheet(*landmark * tilePixels + (at.x & inTile), landmarkBand + (at.y & inTile)));
    }

    return shaded(colour, floorShade(mask, at), 1);
}

Texel MazeTexturer::face(const PixelMask& mask, Pixel at, int height) const {
    const Tile tile = tileOf(at);
    const int row = faceHeight - height;
    Rgba colour = sheet((at.x + m_shift.x + tile.y * 40) & patternMask, faceBand + row);
    if (const std::optional<int> landmark = faceLandmark(tile)) {
        colour = over(colour, sheet(*landmark * tilePixels + (at.x & inTile), landmarkBand + row));
    }
    const bool atEnd = !mask.solid({at.x - 1, at.y}) || !mask.solid({at.x + 1, at.y});
    return shaded(colour, (atEnd ? 0.66F : 1.0F) * (1.1F - 0.045F * real(row)), 0.85F);
}

Texel MazeTexturer::top(const PixelMask& mask, Pixel at) const {
    const auto isTop = [&](Pixel other) {
        return mask.solid(other) && mask.solid(other + Pixel{0, faceHeight / 2}) &&
               mask.solid(other + Pixel{0, faceHeight});
    };
    const auto enclosed = [&](int by) {
        return isTop({at.x - by, at.y}) && isTop({at.x + by, at.y}) && isTop({at.x, at.y - by}) &&
               isTop({at.x, at.y + by});
    };
    const Rgba slab = sheet((at.x + m_shift.x) & patternMask, topBand + (at.y & topMask));
    const float wear = scatter(at.x / 3, at.y / 3, m_salt) % 4 == 0 ? 0.8F : 1.0F;
    Texel result = enclosed(1) ? shaded(slab, enclosed(2) ? 1.0F : 1.25F, 0.86F) : shaded(swatch(0), wear, 1.15F);
    result.kind = result.kind == Texel::Kind::Glowing ? result.kind : Texel::Kind::Top;
    return result;
}

// Light seeps a little way into tiles that no ray reaches, whose paint is never sent. They mirror the wall beside them.
std::optional<Pixel> MazeTexturer::paintedTwin(const PixelMask& mask, Pixel at) const {
    if (mask.shape(tileOf(at)) != solidShape) {
        return std::nullopt;
    }
    std::optional<Pixel> nearest;
    forEachTile({3, 3}, [&](Tile offset) {
        const Tile tile = tileOf(at) + offset - Tile{1, 1};
        const Pixel corner = cornerOf(tile);
        const Pixel closest{std::clamp(at.x, corner.x, corner.x + inTile),
                            std::clamp(at.y, corner.y, corner.y + inTile)};
        if ((!nearest || lengthSquared(closest - at) < lengthSquared(*nearest - at)) && mask.solid(closest) &&
            paintOn(tile) != nullptr) {
            nearest = closest;
        }
    });
    if (!nearest) {
        return std::nullopt;
    }
    const Pixel mirrored = *nearest + (*nearest - at) / 3;
    return mask.solid(mirrored) && tileOf(mirrored) == tileOf(*nearest) ? mirrored : *nearest;
}

Texel MazeTexturer::painted(const PixelMask& mask, Pixel at, const TilePaint& paint) const {
    const int index = (at.y & inTile) * tilePixels + (at.x & inTile);
    const Rgb colour = toRgb(solidColour(m_board->palette.at(paint.at(static_cast<std::size_t>(index)))));
    const bool wall = mask.solid(at);
    const bool edge =
        wall && std::ranges::any_of(sideSteps, [&](Tile step) { return !mask.solid(at + Pixel{step.x, step.y}); });
    const Rgb plain = wall ? colour : colour * mix(floorShade(mask, at), 1.0F, 0.45F);

    // Whatever the painter's colours, memory keeps the floor pale, the walls dark and a line between them.
    const float grey = 0.35F * plain.x + 0.5F * plain.y + 0.15F * plain.z;
    const float level = wall ? (edge ? 0.62F : 0.1F) + grey / (1.2F + 3.4F * grey) : 0.24F + 0.38F * grey;
    return {toColour(plain), toColour(paintedMemory * level + plain * (wall ? 0.12F : 0.07F))};
}

Texel MazeTexturer::shaded(Rgba colour, float shade, float recall) const {
    const bool glows = colour.a < 255;
    const Rgb plain = toRgb(colour) * (glows ? 1.0F : shade);
    const float grey = 0.35F * plain.x + 0.5F * plain.y + 0.15F * plain.z;
    const Rgb cold = glows ? m_memory * (grey * 0.4F) + plain * 0.42F : (m_memory * grey + plain * 0.1F) * recall;
    return {toColour(plain), toColour(cold), glows ? Texel::Kind::Glowing : Texel::Kind::Stone};
}

} // namespace mazerace::client
