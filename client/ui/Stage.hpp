// Decides which screen a Frame calls for, and draws it over the race or the backdrop.
#pragma once

#include "client/ui/Backdrop.hpp"
#include "client/ui/Hud.hpp"

namespace mazerace::client {

enum class Screen { Connecting, KeyChanged, Failed, Reconnecting, Lobby, MatchResults, Race, FloorResults };

class Stage {
public:
    Stage(const Art& art, Sprites& sprites) : m_world(art, sprites), m_backdrop(art, sprites) {}

    /// The one drawn last.
    Screen screen() const { return m_screen; }

    /// Covers the whole target. While `covered` by a menu, the screen's own panels make way for it.
    void draw(sf::RenderTarget& target, Canvas& canvas, const Frame& frame, float elapsed, bool covered);

private:
    void drawScreen(Canvas& canvas, const Frame& frame) const;

    World m_world;
    Hud m_hud;
    Backdrop m_backdrop;
    Screen m_screen = Screen::Connecting;
    float m_secondsShown = 0;
    float m_brightness = 0;
};

} // namespace mazerace::client
