// Which part of the maze the window shows. The zoom is a whole number, so that the art stays crisp, while the position
// is kept to the window's pixel, so that scrolling is smooth. Every window has room for the whole of the torchlight,
// and a larger one adds only ground that is remembered or black.
#pragma once

#include "client/look/Maths.hpp"
#include "client/look/Raster.hpp"

namespace mazerace::client {

struct CameraStyle {
    float leadSeconds = 0.19F; ///< How far ahead of the racer it looks.
    float leadRate = 4;        ///< How briskly that follows a turn.
    bool outrun = false;       ///< A racer can outrun it. So it is held to the racer, and may flip screens instead.
};

class Camera {
public:
    /// One that only enlarges: the point (0, 0) stays in the window's corner.
    static Camera magnifying(float zoom) {
        Camera camera;
        camera.m_zoom = zoom;
        return camera;
    }

    /// One that puts the point (0, 0) at `corner` in the window, at any zoom.
    static Camera placing(Float2 corner, float zoom) {
        Camera camera = magnifying(zoom);
        camera.m_centre = -corner / zoom;
        return camera;
    }

    /// A `snug` one would rather lose the faint rim of the torchlight than show a small pane at half the size.
    void fit(Float2 window, bool snug = false, float torchRadius = 0) {
        const float across = 2 * std::max(torchRadius, shortestTorch);
        const float most = std::min(window.x / (across + 64), window.y / (across + 12));
        m_window = window;
        m_zoom = std::max(1.0F, std::floor(most + (snug ? 0.52F : 0)));
    }

    void jumpTo(Float2 centre) {
        m_centre = centre;
        m_lead = {};
        m_screen.reset();
    }

    /// For a racer who has crossed the seam: the picture stays as it is.
    void shift(Float2 by) { m_centre += by; }

    /// Eases after a racer, and looks a little way ahead of it, and by `pull` aside.
    void follow(const SceneRacer& racer, const CameraStyle& style, float elapsed, Float2 pull = {});

    /// In place of follow(): holds still until the racer nears the window's edge, then slides a screen on.
    void flipTo(Float2 racer, float elapsed);

    /// An offset that is not eased, and holds until the next call.
    void jolt(Float2 offset) { m_jolt = offset; }

    float zoom() const { return m_zoom; }

    Float2 toWindow(Float2 point) const {
        return snapped(point * m_zoom) - snapped((m_centre + m_jolt) * m_zoom - m_window / 2.0F);
    }

    /// Covers the window, with a little to spare. Its size changes only with the window's.
    Area view() const {
        const Pixel begin = pixelAt(m_centre + m_jolt - m_window / (2 * m_zoom)) - Pixel{1, 1};
        return {begin, begin + pixelAt(m_window / m_zoom) + Pixel{4, 4}};
    }

private:
    void keepInSight(Float2 point, float margin);

    static constexpr float shortestTorch = 5 * tilePixels; ///< One that is shorter brings the camera no closer.

    Float2 m_window;
    float m_zoom = 1;
    Float2 m_centre;
    Float2 m_lead;
    Float2 m_jolt;
    std::optional<Float2> m_screen; ///< The middle of the one that it has flipped to.
};

} // namespace mazerace::client
