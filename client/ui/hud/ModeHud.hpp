// A mode's own panels in the HUD, and the pieces to build them from. One lasts for one floor. As it is, it shows coins.
#pragma once

#include "client/render/MazeRenderer.hpp"
#include "client/ui/ModeUi.hpp"
#include "client/ui/hud/HudOcclusion.hpp"

namespace mazerace::client {

constexpr float hudMargin = 16;
constexpr float hudPanelHeight = 76;

struct HudView {
    Canvas& canvas;
    const Scene& scene;
    const MazeRenderer& renderer;
    const ClientFrame* frame; ///< Null for the audience.
    float room;               ///< How wide a panel at the top left may be.
    HudOcclusion& occlusion;

    /// Call it before drawing each panel. Until the next call, all that is drawn fades while a racer, an enemy, a
    /// pickup or a clue is under the `panel`, which is returned. `opacity` is for one that comes and goes.
    Box fadeOver(Box panel, float opacity = 1) const {
        canvas.fade(opacity * occlusion.cover(panel));
        return panel;
    }
};

class ModeHud {
public:
    virtual ~ModeHud() = default;

    virtual void advance(const Scene& scene, const std::vector<SceneEvent>& events, float elapsed);
    virtual void draw(const HudView& view) const;
    /// Over all else, and not for the audience.
    virtual void drawOverlay(const HudView& /*view*/) const {}
    /// In place of all that, under the name plate of a split screen's pane.
    virtual void drawSmall(Canvas& /*canvas*/, Box /*plate*/) const {}
    /// Transparent leaves the window's edges to the usual flashes.
    virtual Rgba edgeGlow(const Scene& /*scene*/, const ComfortSettings& /*comfort*/) const { return {0, 0, 0, 0}; }

protected:
    float sinceCoin() const { return m_sinceCoin; }

private:
    float m_sinceCoin = 60;
};

/// Where ModeHud itself draws.
Box coinsBox(const HudView& view);

/// A bar whose loss lingers for a moment, so that it can be seen.
struct Gauge {
    float level = 0; ///< From 0 to 1, like the next.
    float lately = 0;

    void advance(float now, float elapsed);
    void draw(Canvas& canvas, Box box, Rgba colour) const;
};

/// Large words over the player.
struct Banner {
    std::string text;
    std::string detail;
    Rgba colour;

    void draw(const HudView& view, float opacity) const;
};

} // namespace mazerace::client
