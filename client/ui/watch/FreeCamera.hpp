// Pans and zooms over the picture of the whole floor, easing after each move. Places are shares of that picture's width
// and height, or of the window's, so they hold when the window changes size.
#pragma once

#include "client/ui/reveal/RevealLayout.hpp"

namespace mazerace::client {

class FreeCamera {
public:
    /// What is at the `anchor` in the window stays there.
    void zoom(float factor, Float2 anchor) {
        const Float2 under = (anchor - m_goal.corner) / m_goal.zoom;
        m_goal.zoom = std::clamp(m_goal.zoom * factor, 1.0F, m_closest);
        m_goal.corner = anchor - under * m_goal.zoom;
        keepOnFloor(m_goal);
    }

    void pan(Float2 way) {
        m_goal.corner -= way;
        keepOnFloor(m_goal);
    }

    /// Without easing, so that the floor sticks to the pointer.
    void drag(Float2 way) {
        pan(-way);
        m_now.corner += way;
        keepOnFloor(m_now);
    }

    /// It comes at least as close as `magnification`.
    void lookAt(Float2 place, float magnification) {
        m_goal.zoom = std::clamp(std::max(m_goal.zoom, magnification), 1.0F, m_closest);
        m_goal.corner = middle - place * m_goal.zoom;
        keepOnFloor(m_goal);
    }

    void pullBack() { m_goal = {}; }

    /// `closest` is the greatest magnification.
    void advance(float closest, float elapsed) {
        m_closest = std::max(1.0F, closest);
        if (m_goal.zoom > m_closest) {
            zoom(1, middle);
        }
        const bool there = magnitude(m_goal.corner - m_now.corner) + std::abs(m_goal.zoom - m_now.zoom) < 0.001F;
        const float share = easing(11, elapsed);
        m_now =
            there ? m_goal : Placement{mix(m_now.corner, m_goal.corner, share), mix(m_now.zoom, m_goal.zoom, share)};
    }

    /// Where a maze of the whole floor's picture has got to, in a window of that size.
    Placement apply(const Placement& maze, Float2 room) const {
        return {maze.corner * m_now.zoom + Float2(m_now.corner.x * room.x, m_now.corner.y * room.y),
                maze.zoom * m_now.zoom};
    }

    static inline const Float2 middle{0.5F, 0.5F};

private:
    /// The further out it is, the less it may stray, so that zooming right out comes back to the whole floor.
    static void keepOnFloor(Placement& view) {
        const float slack = 0.3F * saturate(view.zoom - 1);
        for (float* edge : {&view.corner.x, &view.corner.y}) {
            *edge = std::clamp(*edge, std::min(0.0F, 1 - view.zoom) - slack, slack);
        }
    }

    Placement m_now;
    Placement m_goal;
    float m_closest = 1;
};

} // namespace mazerace::client
