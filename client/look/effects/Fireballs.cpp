#include "client/look/effects/Fireballs.hpp"

#include <ranges>

namespace mazerace::client {
namespace {

constexpr std::size_t mostBlastFlares = 3;

/// From 0 to 1 while it burns. A large one burns for longer.
float ageOf(const Fireballs::Fireball& fireball) {
    return -fireball.delay / (0.26F + fireball.size / 120);
}

} // namespace

void Fireballs::ring(const Fireball& fireball, int count, float radius, float stagger) {
    for (int index = 0; index < count; ++index) {
        add({fireball.centre + heading(real(index) * fullTurn / real(count)) * radius, fireball.size,
             fireball.delay + stagger * real(index), fireball.dye});
    }
}

void Fireballs::breakUp(const SpriteBatch::Piece& whole, Pixel pieces, float speed) {
    const Float2 extent = whole.source.size;
    const Float2 size(extent.x / real(pieces.x), extent.y / real(pieces.y));
    const Float2 middle = extent / 2.0F;
    forEachPixel({{}, pieces}, [&](Pixel at) {
        const Float2 corner(real(at.x) * size.x, real(at.y) * size.y);
        const Float2 gap = corner + size / 2.0F - middle;
        const float bearing = std::atan2(gap.y, gap.x) + whole.angle;
        const int seed = at.y * pieces.x + at.x;
        SpriteBatch::Piece piece = whole;
        piece.source = {whole.source.corner + corner, size};
        piece.centre += heading(bearing) * magnitude(gap);
        piece.depth = overheadDepth;
        m_shards.push_back({piece, heading(bearing + chanceOf(seed, 0) - 0.5F) * (speed * (0.5F + chanceOf(seed, 1))),
                            24 * chanceOf(seed, 2) - 12, 0.9F + 0.6F * chanceOf(seed, 3)});
    });
}

void Fireballs::advance(float elapsed) {
    for (Fireball& fireball : m_fireballs) {
        fireball.delay -= elapsed;
    }
    std::erase_if(m_fireballs, [](const Fireball& fireball) { return ageOf(fireball) >= 1; });
    for (Shard& shard : m_shards) {
        const float kept = 1 - easing(2.5F, elapsed);
        shard.velocity *= kept;
        shard.spin *= kept;
        shard.piece.centre += shard.velocity * elapsed;
        shard.piece.angle += shard.spin * elapsed;
        shard.secondsLeft -= elapsed;
    }
    std::erase_if(m_shards, [](const Shard& shard) { return shard.secondsLeft <= 0; });
}

void Fireballs::addSprites(SpriteBatch& sprites, const ViewContext& viewing) const {
    for (const Shard& shard : m_shards) {
        SpriteBatch::Piece piece = shard.piece;
        piece.tint = faded(piece.tint, saturate(3 * shard.secondsLeft) * viewing.lit(piece.centre));
        sprites.add(piece);
    }
    for (const Fireball& fireball : m_fireballs) {
        const float age = ageOf(fireball);
        if (age < 0) {
            continue;
        }
        const Rect source = fireball.size < 24 && !fireball.dye ? fireSheet.cell(floored(age * 8), 64)
                                                                : blastFrame(age, fireball.dye.has_value());
        const Rgba tint = fireball.dye ? paler(*fireball.dye, viewing.steady ? 0 : smoothStep(0.45F, 0, age)) : white;
        const float opacity = std::sqrt(viewing.lit(fireball.centre)) * (viewing.steady ? 0.6F : 1);
        sprites.add({overheadDepth, fireball.centre, source, faded(tint, opacity),
                     Float2(1, 1) * (fireball.size / source.size.x),
                     real(floored(fireball.centre.x + fireball.centre.y) & 3) * fullTurn / 4});
        if (!viewing.steady) {
            sprites.addHalo(fireball.centre, fireball.size,
                            faded(fireball.dye.value_or(flameColour), 0.35F * (1 - age) * opacity));
        }
    }
}

std::vector<Flare> Fireballs::flares() const {
    std::vector<Flare> flares;
    for (const Fireball& fireball : std::views::reverse(m_fireballs)) {
        if (const float age = ageOf(fireball); age >= 0 && flares.size() < mostBlastFlares) {
            flares.push_back({fireball.centre, 20 + fireball.size,
                              deepened(fireball.dye.value_or(flameColour)) * (1.6F * (1 - age))});
        }
    }
    return flares;
}

} // namespace mazerace::client
