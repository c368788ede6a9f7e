#include "client/ui/fight/Hearing.hpp"

namespace mazerace::client {

void Hearing::advance(Noises noises, float elapsed) {
    m_seconds = std::fmod(m_seconds + elapsed, 3600.0F);
    for (int direction = 0; direction < Noises::directions; ++direction) {
        float& loudness = m_loudness.at(static_cast<std::size_t>(direction));
        loudness = mix(loudness, real(noises.levelAt(direction)), easing(5, elapsed));
    }
}

void Hearing::draw(Canvas& canvas, const Scene& scene, const World& world) const {
    constexpr float nearestPixels = 34;
    constexpr float span = 0.85F * fullTurn / Noises::directions;
    const Float2 centre = canvas.toUnits(world.camera().toWindow(real(scene.self.feet)));
    const float unitsPerPixel = canvas.toUnits({world.camera().zoom(), 0}).x;
    for (int direction = 0; direction < Noises::directions; ++direction) {
        const float loudness = m_loudness.at(static_cast<std::size_t>(direction));
        const sf::Color colour = toColour(mix(toRgb(ink::bright), toRgb(ink::alarm), saturate(loudness - 1)));
        for (int ring = 0; real(ring) + 0.02F < loudness; ++ring) {
            const float swell = world.comfort().reducedFlicker ? 0.5F : pulse(m_seconds + real(ring) * 0.18F, 1.1F);
            const float opacity = saturate(loudness - real(ring)) * (0.7F + 0.3F * swell) * world.presence();
            const float radius = nearestPixels * unitsPerPixel + 8 * real(ring);
            const float angle = real(direction) * fullTurn / Noises::directions;
            canvas.arc(centre, radius, angle, span, 7,
                       faded(ink::night, 0.8F * opacity)); // Or torchlight would drown it.
            canvas.arc(centre, radius, angle, span, 3.5F, faded(colour, opacity));
        }
    }
}

} // namespace mazerace::client
