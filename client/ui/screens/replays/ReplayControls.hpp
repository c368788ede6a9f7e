// A replay's controls, along the bottom of the screen. They never take the focus, so Tab and the other keys stay with
// the cameras. It uses up the commands that are its own: Space or A, the left and right arrows or d-pad, the keyboard's
// up and down arrows, comma, full stop, Home, End, N, P, and any click in its box.
#pragma once

#include "client/ui/screens/Page.hpp"

namespace mazerace::client {

/// "0.25×"
std::string speedText(double speed);

/// Seeks to just before the next event or start of a floor, or the one before. False if there is none.
bool seekMark(const Page& page, bool forwards);

class ReplayControls {
public:
    static constexpr float height = 80;

    /// The frame must have a playback. The box is at least 760 across.
    void show(const Page& page, Box box);

    /// Whether the mouse was pressed on the bar, and is still down.
    bool dragging() const { return m_drag.has_value(); }

private:
    struct Drag {
        bool wasPlaying = false;
        double tick = -1;
    };

    void followDrag(const Page& page, Box bar);

    std::optional<Drag> m_drag;
};

} // namespace mazerace::client
