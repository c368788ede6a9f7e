#include "client/render/Effects.hpp"

#include "client/render/Livery.hpp"

#include <span>

namespace mazerace::client {
namespace {

constexpr float shakeSeconds = 0.35F;
constexpr float bonusSeconds = 1.3F;
constexpr float stridePixels = 14;
constexpr float flashingSeconds = 0.3F; ///< The light of a ripple as brief as this is a flash.
constexpr std::size_t mostRippleLamps = 4;

} // namespace

void Effects::react(const Cue& cue, const ModeTraits& traits) {
    // A prize has a picture of its own, in Relics.
    if (!cue.self || (traits.flies() && cue.kind == Cue::Kind::Coin)) {
        return;
    }
    const Float2 feet = real(cue.where);
    const Float2 body = feet + Float2(0, traits.flies() ? 0 : -4);
    const sf::Color triumph = traits.flies() ? artifactColour : exitColour;
    switch (cue.kind) {
    case Cue::Kind::Coin:
        if (traits.roves()) { // Dots come five to the second.
            m_sparks.burst(feet, {dotColour, 2, 34, 40, 0.35F, 0.8F}, 4);
            break;
        }
        m_sparks.burst(body, {lootColour(traits), 2, 60, 30, 0.7F}, 20);
        m_ripples.push_back({feet, lootColour(traits), 17, 0.4F});
        break;
    case Cue::Kind::QuotaMet:
        m_sparks.burst(body, {triumph, 6, 130, 10, 1.1F}, 56);
        m_ripples.push_back({feet, triumph, 64, 0.9F});
        break;
    case Cue::Kind::Teleport:
        m_sparks.burst(body, {teleporterColour, 4, 50, 200, 0.6F}, 32);
        break;
    case Cue::Kind::Stun:
        m_sparks.burst(body, {dangerColour, 2, 80, -90, 0.6F}, 18);
        m_ripples.push_back({feet, dangerColour, 22, 0.35F});
        jolt(shakeSeconds);
        break;
    case Cue::Kind::Finish:
        for (const sf::Color colour : {coinColour, exitColour, sf::Color::White}) {
            m_sparks.burst(body, {colour, 2, 190, -16, 1.8F}, 48);
        }
        m_ripples.push_back({feet, exitColour, 76, 1.1F});
        m_ripples.push_back({feet, coinColour, 40, 1.3F});
        break;
    }
}

void Effects::arrive(Float2 feet) {
    m_sparks.burst(feet, {teleporterColour, 3, 80, 20, 1}, 40);
    m_ripples.push_back({feet, teleporterColour, 40, 0.9F});
}

void Effects::shimmer(Float2 centre, sf::Color colour, float strength, float elapsed) {
    m_sparks.trickle(centre, {colour, 5, 3, 40, 1.3F}, 10 * strength * elapsed);
}

void Effects::advance(const Scene& scene, Gait gait, float elapsed) {
    const Float2 feet = real(scene.self.feet);
    if (!scene.finished && !scene.self.ship && gait.lying == 0) {
        const float side = gait.torchSide(scene.self.weapon.has_value());
        m_sparks.trickle(feet + Float2(6 * side, -13), {{255, 140, 50}, 1, 9, 40, 1}, 8 * elapsed);
    }
    m_sparks.trickle(feet + Float2(0, -3), {teleporterColour, 18, -70, 0, 0.4F}, 120 * scene.teleportCharge * elapsed);
    if (const int footfalls = floored(gait.walked / stridePixels);
        std::exchange(m_footfalls, footfalls) < footfalls && !scene.self.ship) {
        m_dust.burst(feet + Float2(0, 1), {{255, 236, 208, 80}, 1.5F, 12, 12, 0.5F, 2}, 4);
    }
    drift(elapsed);
}

void Effects::drift(float elapsed) {
    m_sparks.advance(elapsed);
    m_debris.advance(elapsed);
    m_dust.advance(elapsed);
    m_smoke.advance(elapsed);
    m_blasts.advance(elapsed);
    for (Ripple& ripple : m_ripples) {
        ripple.progress += elapsed / ripple.seconds;
    }
    std::erase_if(m_ripples, [](const Ripple& ripple) { return ripple.progress >= 1; });
    for (Bonus& bonus : m_bonuses) {
        bonus.progress += elapsed / bonusSeconds;
    }
    std::erase_if(m_bonuses, [](const Bonus& bonus) { return bonus.progress >= 1; });
    m_shakeSeconds = approach(m_shakeSeconds, 0, elapsed);
}

void Effects::shift(Float2 by) {
    for (Particles* particles : {&m_sparks, &m_debris, &m_dust, &m_smoke}) {
        particles->shift(by);
    }
    for (Ripple& ripple : m_ripples) {
        ripple.centre += by;
    }
    for (Bonus& bonus : m_bonuses) {
        bonus.centre += by;
    }
}

Float2 Effects::shake() const {
    return Float2(std::sin(m_shakeSeconds * 75), std::sin(m_shakeSeconds * 58)) * (3 * m_shakeSeconds / shakeSeconds);
}

void Effects::shine(Lighting& lighting, const PixelMask& mask, bool steady) const {
    for (const Ripple& ripple : std::span(m_ripples).last(std::min(m_ripples.size(), mostRippleLamps))) {
        const float strength = smoothStep(0, 0.15F, ripple.progress) * (1 - ripple.progress);
        if (!steady || ripple.seconds > flashingSeconds) {
            lighting.addLamp(mask, ripple.centre, std::min(44.0F, 12 + 2 * ripple.radius),
                             toRgb(ripple.colour) * strength);
        }
    }
    for (const Flare& flare : steady ? std::vector<Flare>() : m_blasts.flares()) {
        lighting.addLamp(mask, flare.centre, flare.radius, flare.colour);
    }
}

void Effects::drawOnGround(sf::RenderTarget& target, const Camera& camera, float dimming) {
    m_smoke.draw(target, camera, dimming, sf::BlendAlpha);
    m_dust.draw(target, camera, dimming);
    for (const Ripple& ripple : m_ripples) {
        const float left = 1 - std::max(ripple.progress, 0.0F);
        const float radius = ripple.radius * (1 - left * left * left) * camera.zoom();
        const sf::Color crest = faded(ripple.colour, 0.6F * left * left * dimming);
        const Float2 centre = camera.toWindow(ripple.centre);
        m_mesh.addRing(centre, radius * 0.78F, radius, faded(crest, 0), crest);
        m_mesh.addRing(centre, radius, radius + camera.zoom(), crest, faded(crest, 0));
    }
    m_mesh.flush(target, nullptr, sf::BlendAdd);
}

void Effects::drawInAir(sf::RenderTarget& target, const Camera& camera, float dimming) {
    m_debris.draw(target, camera, dimming, sf::BlendAlpha);
    m_sparks.draw(target, camera, dimming);
}

} // namespace mazerace::client
