#include "client/render/Camera.hpp"

namespace mazerace::client {
namespace {

// In the maze's pixels: how near the window's edge a ship flips the screen, and how far it must then come back to flip
// it again.
constexpr float flipMargin = 34;
constexpr float flipSlack = 18;

/// Along one axis. `half` is from the window's middle to its edge.
float screenFor(float ship, std::optional<float> screen, float half) {
    const float reach = std::max(half - flipMargin, flipSlack);
    const float pitch = 2 * reach - flipSlack;
    return screen && std::abs(ship - *screen) <= reach ? *screen : std::round(ship / pitch) * pitch;
}

} // namespace

void Camera::follow(const SceneRacer& racer, float elapsed, Float2 pull) {
    // A ship is led further, but more lazily, or each bounce would whip the picture about.
    const float seconds = racer.ship ? 0.36F : 0.19F;
    m_lead = mix(m_lead, real(racer.velocity) * seconds + pull, easing(racer.ship ? 2.6F : 4, elapsed));
    m_centre = mix(m_centre, real(racer.feet) + m_lead, easing(9, elapsed));
    m_screen.reset();
    if (racer.ship) {
        keepInSight(real(racer.feet), flipMargin);
    }
}

void Camera::flipTo(Float2 ship, float elapsed) {
    const Float2 half = m_window / (2 * m_zoom);
    const Float2 screen(screenFor(ship.x, m_screen ? std::optional(m_screen->x) : std::nullopt, half.x),
                        screenFor(ship.y, m_screen ? std::optional(m_screen->y) : std::nullopt, half.y));
    m_centre = m_screen ? mix(m_centre, screen, easing(15, elapsed)) : screen;
    m_screen = screen;
    keepInSight(ship, flipMargin / 2);
}

void Camera::keepInSight(Float2 point, float margin) {
    const Float2 half = m_window / (2 * m_zoom);
    const Float2 room(std::max(half.x - margin, 0.0F), std::max(half.y - margin, 0.0F));
    m_centre = {std::clamp(m_centre.x, point.x - room.x, point.x + room.x),
                std::clamp(m_centre.y, point.y - room.y, point.y + room.y)};
}

} // namespace mazerace::client
