#include "client/render/Effects.hpp"
#include "client/render/Missiles.hpp"

namespace mazerace::client {
namespace {

const sf::Color whiteHot(255, 246, 200);
const sf::Color redHot(220, 50, 10);

} // namespace

void Effects::exhaust(Float2 nozzle, float bearing, float strength, float elapsed) {
    const Float2 tip = nozzle + heading(bearing) * 10.0F;
    m_sparks.trickle(nozzle,
                     {.colour = whiteHot,
                      .spread = 5,
                      .speed = 120,
                      .seconds = 0.55F,
                      .size = 1.1F,
                      .bearing = bearing,
                      .arc = 0.75F,
                      .cooled = redHot,
                      .confined = true},
                     70 * strength * elapsed);
    m_smoke.trickle(tip,
                    {.colour = {255, 130, 30, 200},
                     .spread = 4,
                     .speed = 50,
                     .seconds = 0.9F,
                     .size = 2.6F,
                     .bearing = bearing,
                     .arc = 1.3F,
                     .cooled = sf::Color(48, 40, 48, 70),
                     .confined = true},
                    60 * strength * elapsed);
}

void Effects::confine(const PixelMask& mask) {
    m_sparks.confine(mask);
    m_smoke.confine(mask);
}

void Effects::wake(Float2 from, Float2 to, sf::Color colour) {
    const float length = magnitude(to - from);
    const int dots = colour.a > 0 && length < 3 * tilePixels ? rounded(length) : 0;
    for (int dot = 0; dot < dots; ++dot) {
        m_smoke.burst(mix(from, to, real(dot) / real(dots)), {.colour = colour, .seconds = 0.5F}, 1);
    }
}

void Effects::wreck(Float2 centre, int livery, float facing) {
    for (const bool cloth : {false, true}) {
        m_blasts.breakUp({0, centre, shipFrame(livery, facing, cloth), cloth ? liveryColour(livery) : sf::Color::White},
                         {4, 4}, 70);
    }
    explode(centre, 40, liveryColour(livery));
    m_blasts.ring({centre, 16, 0.12F}, 5, 15, 0.05F);
}

void Effects::explode(Float2 centre, float size, sf::Color debris) {
    m_blasts.add({centre, size});
    m_debris.burst(centre, {debris, 2, 3.2F * size, 0, 0.8F, 1.6F}, rounded(size / 2));
    m_sparks.burst(centre, {.colour = whiteHot, .speed = 5 * size, .seconds = 0.7F, .streak = 0.03F, .cooled = redHot},
                   rounded(size * 0.7F));
    m_ripples.push_back({centre, flameColour, size, 0.45F});
}

void Effects::celebrate(Float2 centre, sf::Color colour) {
    m_sparks.burst(
        centre,
        {.colour = sf::Color::White, .spread = 4, .speed = 110, .seconds = 0.8F, .size = 1.3F, .cooled = colour}, 36);
    m_ripples.push_back({centre, colour, 34, 0.6F});
}

void Effects::bounce(const Incident& incident) {
    const Float2 contact = real(incident.where);
    Particles::Spray spray{.colour = whiteHot,
                           .speed = 70 + 190 * incident.force,
                           .seconds = 0.3F + 0.3F * incident.force,
                           .arc = 0.7F,
                           .streak = 0.035F,
                           .cooled = redHot};
    for (const float side : {-1.0F, 1.0F}) { // Along the wall both ways, and a little off it.
        spray.bearing = incident.angle + side * (fullTurn / 4 + spray.arc / 2);
        m_sparks.burst(contact, spray, 2 + rounded(10 * incident.force));
    }
    m_dust.burst(contact,
                 {.colour = {255, 226, 180, 90},
                  .speed = 40,
                  .seconds = 0.7F,
                  .size = 2.5F,
                  .bearing = incident.angle + fullTurn / 2,
                  .arc = 3},
                 rounded(10 * incident.force));
    m_ripples.push_back({contact, whiteHot, 3 + 7 * incident.force, 0.1F + 0.12F * incident.force});
    jolt(incident.self && incident.force > 0.6F ? 0.14F * incident.force : 0);
}

bool Effects::ricochet(Float2 where, const Fray& fray) {
    const auto armoured = std::ranges::find_if(fray.enemies, [&](const SceneEnemy& enemy) {
        return isArmoured(enemy) && magnitude(where - real(enemy.feet)) < real(speciesOf(enemy.kind).radiusPixels + 8);
    });
    if (armoured == fray.enemies.end()) {
        return false;
    }
    const Float2 out = where - real(armoured->feet);
    const float aside = chanceOf(rounded(where.x * 7), rounded(where.y * 7) + armoured->hits) < 0.5F ? -0.9F : 0.9F;
    m_sparks.burst(where,
                   {.colour = sf::Color::White,
                    .speed = 300,
                    .seconds = 0.3F,
                    .bearing = std::atan2(out.y, out.x) + aside,
                    .arc = 0.35F,
                    .streak = 0.05F,
                    .cooled = shieldColour},
                   4);
    return true;
}

void Effects::blink(Float2 from, Float2 to, sf::Color colour) {
    m_sparks.burst(from, {.colour = colour, .spread = 6, .speed = 90, .seconds = 0.6F, .size = 1.4F}, 40);
    m_ripples.push_back({from, colour, 30, 0.4F});
    for (int step = 0; step < 20; ++step) {
        m_sparks.burst(mix(from, to, real(step) / 20), {colour, 3, 14, 0, 0.25F + real(step) / 40}, 2);
    }
}

} // namespace mazerace::client
