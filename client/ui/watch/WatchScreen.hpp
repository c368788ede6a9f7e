// The screen for a ClientFrame that has a showing, live or from a replay: a camera's picture, with the bar above it,
// the standings beside it and a replay's timeline below. It turns the viewer's commands into moves of the cameras.
#pragma once

#include "client/ui/input/CameraPanning.hpp"
#include "client/ui/reveal/RevealScreen.hpp"
#include "client/ui/screens/replays/ReplayControls.hpp"
#include "client/ui/watch/CameraViews.hpp"
#include "client/ui/watch/Standings.hpp"

namespace mazerace::client {

class WatchScreen {
public:
    /// The fewest units that it fits in.
    static inline const Float2 needs{900, 600};

    WatchScreen(const Art& art, SpriteRenderer& sprites) : m_art(&art), m_sprites(&sprites), m_views(art, sprites) {}

    /// Forgets the session, and the viewer's choices with it.
    void reset() { *this = WatchScreen(*m_art, *m_sprites); }

    /// Call first in each frame. Covers the whole target.
    void drawScenery(sf::RenderTarget& target, Canvas& canvas, const ClientFrame& frame, CameraViews::Moment moment,
                     const Panning& panning);

    /// The panels and the controls, unless a menu is in their place. True if the viewer has clicked for the menu.
    bool show(const Page& page, bool typing);

    /// Fills in the camera, and whom it follows.
    void describe(UiStatus& activity, const SpectatorScene& spectatorScene) const;

private:
    bool drawReveal(sf::RenderTarget& target, Canvas& canvas, const ClientFrame& frame,
                    const CameraViews::Moment& moment);
    void showSide(const Page& page, Box side);
    void choose(CameraKind kind, const SpectatorScene& spectatorScene);
    void visitFollowed(const SpectatorScene& spectatorScene);
    bool obey(const Page& page, const Command& command, Box picture);
    bool obeyPad(const Page& page, const Command& command);
    void click(const Page& page, Box picture);
    void zoom(bool in, Float2 anchor);

    const Art* m_art;
    SpriteRenderer* m_sprites;
    Cameras m_cameras;
    CameraViews m_views;
    Standings m_standings;
    HudNotices m_news;
    ReplayControls m_timeline;
    std::optional<RevealScreen> m_reveal;
    bool m_revealing = false; ///< In place of the picture and the side.
    int m_cut = 0;
    double m_tick = 0;
    float m_podiumSeconds = 0;
    std::optional<Float2> m_grip; ///< Where the pointer was, while it drags the free camera.
};

} // namespace mazerace::client
