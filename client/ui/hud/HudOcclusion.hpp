// Keeps the HUD from hiding what a player needs. In each frame it is told what is in sight, and then asked about each
// panel that goes over that. All is in the canvas's units.
#pragma once

#include "client/ui/Canvas.hpp"

#include <functional>

namespace mazerace::client {

class HudOcclusion {
public:
    static constexpr float faintest = 0.5F; ///< A panel can still be read.

    /// Begins a frame.
    void advance(float elapsed);

    /// `shown` is how well the player can see it, from 0 to 1, so that no panel gives away what is hidden.
    void keepInSight(Float2 centre, float radius, float shown);

    /// Returns the panel's opacity. It makes way quickly and comes back slowly, so that it never blinks.
    float cover(Box panel);

    /// The place in the `room` for something of the `wanted` size that hides the least, and then is nearest to it.
    /// `lightAt` says from 0 to 1 how much there is to see at a point.
    Box clearestPlace(Box wanted, Box room, const std::function<float(Float2)>& lightAt) const;

private:
    struct Patch {
        Box box;
        float opacity = 1;
    };

    std::vector<Patch> m_things;
    std::vector<Patch> m_panels;
    std::vector<Patch> m_panelsBefore;
    float m_elapsed = 0;
};

} // namespace mazerace::client
