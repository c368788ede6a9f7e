#include "client/features/combat/ExplosionLook.hpp"

namespace mazerace::client {
namespace {

constexpr int linksInChain = 26;

/// Where the chain's explosion number `link` goes off, from the boss's middle.
Float2 placeOfLink(BossEnd end, int link) {
    const float share = real(link) / linksInChain;
    switch (end) {
    case BossEnd::Implodes:
        return heading(real(link) * 1.1F) * mix(30.0F, 8.0F, share);
    case BossEnd::Ascends:
        return {(link % 2 == 0 ? -1.0F : 1.0F) * (8 + 10 * chanceOf(link, 0)), mix(20.0F, -22.0F, share)};
    default:
        return heading(real(link) * 2.4F) * (8 + 16 * chanceOf(link, 1));
    }
}

} // namespace

void exhaust(Effects& effects, Float2 nozzle, float bearing, float strength, float elapsed) {
    const auto jet = [&](Particles::Spray spray, float arc, Rgba cooled) {
        spray.bearing = bearing;
        spray.arc = arc;
        spray.cooled = cooled;
        spray.confined = true;
        return spray;
    };
    effects.sparks.trickle(nozzle, jet({whiteHot, 5, 120, 0, 0.55F, 1.1F}, 0.75F, redHot), 70 * strength * elapsed);
    effects.smoke.trickle(nozzle + heading(bearing) * 10.0F,
                          jet({{255, 130, 30, 200}, 4, 50, 0, 0.9F, 2.6F}, 1.3F, {48, 40, 48, 70}),
                          60 * strength * elapsed);
}

void explode(Effects& effects, Float2 centre, float size, Rgba debris) {
    effects.fireballs.add({centre, size});
    effects.debris.burst(centre, {debris, 2, 3.2F * size, 0, 0.8F, 1.6F}, rounded(size / 2));
    effects.sparks.burst(centre,
                         {.colour = whiteHot, .speed = 5 * size, .seconds = 0.7F, .streak = 0.03F, .cooled = redHot},
                         rounded(size * 0.7F));
    effects.ripples.push_back({centre, flameColour, size, 0.45F});
}

void convulse(Effects& effects, const SceneEnemy& boss, float from, float to, float elapsed) {
    const SpeciesLook& look = enemyLookOf(boss.kind);
    const Float2 centre = real(boss.feet);
    const Rgba light = look.lightIn(boss.phase);
    if (look.end == BossEnd::Shatters) {
        effects.sparks.trickle(centre + Float2(0, -14), {light, 16, 6 + 150 * to, 30, 1}, (7 + 110 * to) * elapsed);
        effects.jolt(0.3F * to);
        return;
    }

    // They come ever faster.
    const auto linksBy = [](float throes) {
        return floored(std::ceil(linksInChain * throes * (0.5F + 0.5F * throes)));
    };
    for (int link = linksBy(from); link < linksBy(to); ++link) {
        const Float2 at = centre + placeOfLink(look.end, link);
        const bool dyed = look.end != BossEnd::Bursts && link % 3 != 0;
        effects.fireballs.add({at, link % 3 == 0 ? 32.0F : 16.0F, 0, dyed ? std::optional(light) : std::nullopt});
        effects.debris.burst(at, {solidColour(look.debris), 2, 130, 0, 0.7F, 2}, 5);
        effects.jolt(0.14F + 0.2F * to);
    }
    if (look.end == BossEnd::Implodes) {
        effects.sparks.trickle(centre,
                               {.colour = light, .spread = 64, .speed = -240, .seconds = 0.45F, .streak = 0.05F},
                               160 * to * elapsed);
    } else if (look.end == BossEnd::Ascends) {
        effects.sparks.trickle(centre, {artifactColour, 18, 20, 320, 1, 1.3F}, 130 * to * elapsed);
    }
}

void burstBoss(Effects& effects, const SceneEnemy& boss, const SpriteBatch::Piece& body) {
    const SpeciesLook& look = enemyLookOf(boss.kind);
    const Float2 centre = real(boss.feet);
    const Rgba light = look.lightIn(boss.phase);
    const Float2 heart = centre + Float2(0, look.overhead ? 0 : -8);
    effects.debris.burst(heart, {solidColour(look.debris), 8, 200, look.overhead ? 0.0F : -90, 1.3F, 3}, 50);
    for (const Rgba spark : {light, look.overhead ? artifactColour : crystalColour, white}) {
        effects.sparks.burst(heart, {spark, 4, 280, -20, 1.9F, 1.6F}, 60);
    }
    effects.ripples.push_back({centre, white, 110, 0.8F});
    effects.ripples.push_back({centre, light, 76, 1.4F});
    effects.jolt(0.7F);

    switch (look.end) {
    case BossEnd::Shatters:
        break;
    case BossEnd::Bursts:
        effects.fireballs.add({centre, 96});
        effects.fireballs.ring({centre, 48, 0.1F}, 7, 36, 0.03F);
        effects.fireballs.ring({centre, 32, 0.3F}, 11, 62, 0.035F);
        effects.fireballs.breakUp(body, {4, 4}, 150);
        break;
    case BossEnd::Implodes:
        effects.fireballs.add({centre, 64, 0, light});
        for (int wave = 1; wave <= 3; ++wave) {
            const float delay = 0.16F * real(wave);
            effects.fireballs.ring(
                {centre, 32 - 4 * real(wave), delay, wave == 2 ? std::nullopt : std::optional(light)}, 8 * wave,
                26 * real(wave));
            effects.ripples.push_back({centre, light, 120, 0.9F, -delay});
        }
        effects.fireballs.breakUp(body, {8, 8}, 190);
        break;
    case BossEnd::Ascends:
        effects.fireballs.add({centre, 80, 0, artifactColour});
        for (int step = 1; step <= 6; ++step) {
            effects.fireballs.ring(
                {centre, 34 - 3 * real(step), 0.07F * real(step), step % 2 == 0 ? std::optional(light) : std::nullopt},
                8, 12 + 14 * real(step));
        }
        effects.sparks.burst(centre, {artifactColour, 6, 330, -110, 2.6F, 1.8F}, 140);
        effects.fireballs.breakUp(body, {2, 8}, 130);
        break;
    }
}

} // namespace mazerace::client
