// What is laid over a race: the mode's panels, the clock, the standings and the ping, with the HudMarkers and
// HudNotices. The bottom left, above the ping, is left clear for chat.
#pragma once

#include "client/ui/hud/HudMarkers.hpp"
#include "client/ui/hud/HudNotices.hpp"
#include "client/ui/hud/ModeHud.hpp"

namespace mazerace::client {

class Hud {
public:
    void advance(const Scene& scene, const std::vector<SceneEvent>& events, float elapsed);

    /// Once there has been a hint, this is the tutorial, and the hint takes the place of the clock and the standings.
    void coach(const std::string& hint, float elapsed);
    bool inTutorial() const { return m_tutorial; }

    void draw(Canvas& canvas, const Scene& scene, const MazeRenderer& renderer, const ClientFrame& frame);

    /// For the audience, which has a clock, standings and a feed of its own. A `small` pane gets only the clues.
    /// Returns the opacity for the `plate` with the racer's name.
    float drawWatched(Canvas& canvas, const Scene& scene, const MazeRenderer& renderer, Box plate, bool small);

    /// The colour that the latest event, or the last seconds, give to the window's edges.
    Rgba edgeGlow(const Scene& scene, const ComfortSettings& comfort) const;

private:
    /// Those that the audience has too.
    void drawShared(const HudView& view);

    HudOcclusion m_occlusion;
    HudMarkers m_clues;
    HudNotices m_notices;
    std::unique_ptr<ModeHud> m_mode;
    HintBanner m_hint;
    bool m_tutorial = false;
    int m_floorSerial = 0;
    float m_sinceFlash = 60;
    Rgba m_flash;
};

} // namespace mazerace::client
