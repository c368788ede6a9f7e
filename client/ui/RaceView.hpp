// Draws everything of a match: the maze, the HUD, the tutorial's hint, the reveal and the floor's standings.
// One RaceView serves any number of matches, one after another.
#pragma once

#include "client/look/ComfortSettings.hpp"
#include "client/ui/hud/Hud.hpp"
#include "client/ui/reveal/RevealScreen.hpp"

namespace mazerace::client {

class RaceView {
public:
    RaceView(const Art& art, SpriteRenderer& sprites) : m_art(&art), m_sprites(&sprites), m_renderer(art, sprites) {}

    /// Forgets the match. Call it for a new session, whose floors may be numbered like the last one's.
    void reset() { *this = RaceView(*m_art, *m_sprites); }

    /// Covers the whole target, in black if the frame has no maze. While `covered` by a menu, the maze is dim and the
    /// panels make way.
    void draw(sf::RenderTarget& target, Canvas& canvas, const ClientFrame& frame, const ComfortSettings& comfort,
              float elapsed, bool covered);

    const MazeRenderer& renderer() const { return m_renderer; }

private:
    void noticeNewRace(const Scene& scene);
    void drawIntermission(sf::RenderTarget& target, Canvas& canvas, const ClientFrame& frame, bool covered);

    const Art* m_art;
    SpriteRenderer* m_sprites;
    MazeRenderer m_renderer;
    Hud m_hud;
    std::optional<RevealScreen> m_reveal;
    std::shared_ptr<const KnownMaze> m_maze; ///< The one drawn last.
    float m_dimming = 1;
};

} // namespace mazerace::client
