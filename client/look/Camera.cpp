#include "client/look/Camera.hpp"

namespace mazerace::client {
namespace {

// In the maze's pixels: how near the window's edge a racer flips the screen, and how far it must then come back to flip
// it again.
constexpr float flipMargin = 34;
constexpr float flipSlack = 18;

/// Along one axis. `half` is from the window's middle to its edge.
float screenFor(float racer, std::optional<float> screen, float half) {
    const float reach = std::max(half - flipMargin, flipSlack);
    const float pitch = 2 * reach - flipSlack;
    return screen && std::abs(racer - *screen) <= reach ? *screen : std::round(racer / pitch) * pitch;
}

} // namespace

void Camera::follow(const SceneRacer& racer, const CameraStyle& style, float elapsed, Float2 pull) {
    m_lead = mix(m_lead, real(racer.velocity) * style.leadSeconds + pull, easing(style.leadRate, elapsed));
    m_centre = mix(m_centre, real(racer.feet) + m_lead, easing(9, elapsed));
    m_screen.reset();
    if (style.outrun) {
        keepInSight(real(racer.feet), flipMargin);
    }
}

void Camera::flipTo(Float2 racer, float elapsed) {
    const Float2 half = m_window / (2 * m_zoom);
    const Float2 screen(screenFor(racer.x, m_screen ? std::optional(m_screen->x) : std::nullopt, half.x),
                        screenFor(racer.y, m_screen ? std::optional(m_screen->y) : std::nullopt, half.y));
    m_centre = m_screen ? mix(m_centre, screen, easing(15, elapsed)) : screen;
    m_screen = screen;
    keepInSight(racer, flipMargin / 2);
}

void Camera::keepInSight(Float2 point, float margin) {
    const Float2 half = m_window / (2 * m_zoom);
    const Float2 room(std::max(half.x - margin, 0.0F), std::max(half.y - margin, 0.0F));
    m_centre = {std::clamp(m_centre.x, point.x - room.x, point.x + room.x),
                std::clamp(m_centre.y, point.y - room.y, point.y + room.y)};
}

} // namespace mazerace::client
