#include "client/look/effects/Effects.hpp"

#include <span>

namespace mazerace::client {
namespace {

constexpr float shakeSeconds = 0.35F;
constexpr float flashingSeconds = 0.3F; ///< The light of a ripple as brief as this is a flash.
constexpr std::size_t mostRippleLamps = 4;

} // namespace

void Effects::arrive(Float2 feet) {
    sparks.burst(feet, {teleporterColour, 3, 80, 20, 1}, 40);
    ripples.push_back({feet, teleporterColour, 40, 0.9F});
}

void Effects::advance(const PixelMask& mask, float elapsed) {
    for (Particles* particles : {&sparks, &debris, &dust, &smoke}) {
        particles->advance(mask, elapsed);
    }
    fireballs.advance(elapsed);
    for (Ripple& ripple : ripples) {
        ripple.progress += elapsed / ripple.seconds;
    }
    std::erase_if(ripples, [](const Ripple& ripple) { return ripple.progress >= 1; });
    m_shakeSeconds = approach(m_shakeSeconds, 0, elapsed);
}

void Effects::shift(Float2 by) {
    for (Particles* particles : {&sparks, &debris, &dust, &smoke}) {
        particles->shift(by);
    }
    for (Ripple& ripple : ripples) {
        ripple.centre += by;
    }
}

Float2 Effects::shake() const {
    return Float2(std::sin(m_shakeSeconds * 75), std::sin(m_shakeSeconds * 58)) * (3 * m_shakeSeconds / shakeSeconds);
}

std::vector<Flare> Effects::flares(bool steady) const {
    std::vector<Flare> lights = steady ? std::vector<Flare>() : fireballs.flares();
    for (const Ripple& ripple : std::span(ripples).last(std::min(ripples.size(), mostRippleLamps))) {
        const float strength = smoothStep(0, 0.15F, ripple.progress) * (1 - ripple.progress);
        if (!steady || ripple.seconds > flashingSeconds) {
            lights.push_back({ripple.centre, std::min(44.0F, 12 + 2 * ripple.radius), toRgb(ripple.colour) * strength});
        }
    }
    return lights;
}

void Effects::addRipples(Mesh& mesh, const Camera& camera, float dimming) const {
    for (const Ripple& ripple : ripples) {
        const float left = 1 - std::max(ripple.progress, 0.0F);
        const float radius = ripple.radius * (1 - left * left * left) * camera.zoom();
        const Rgba crest = faded(ripple.colour, 0.6F * left * left * dimming);
        const Float2 centre = camera.toWindow(ripple.centre);
        mesh.addRing(centre, radius * 0.78F, radius, faded(crest, 0), crest);
        mesh.addRing(centre, radius, radius + camera.zoom(), crest, faded(crest, 0));
    }
}

} // namespace mazerace::client
