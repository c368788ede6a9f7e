// Draws everything of a match: the maze, the HUD, the tutorial's hint, the reveal and the floor's standings.
// One RaceView serves any number of matches, one after another.
#pragma once

#include "client/render/Comfort.hpp"
#include "client/ui/Hud.hpp"
#include "client/ui/Reveal.hpp"

namespace mazerace::client {

class RaceView {
public:
    RaceView(const Art& art, Sprites& sprites) : m_art(&art), m_sprites(&sprites), m_world(art, sprites) {}

    /// Forgets the match. Call it for a new session, whose floors may be numbered like the last one's.
    void reset() { *this = RaceView(*m_art, *m_sprites); }

    /// Covers the whole target, in black if the frame has no maze. While `covered` by a menu, the maze is dim and the
    /// panels make way.
    void draw(sf::RenderTarget& target, Canvas& canvas, const Frame& frame, const Comfort& comfort, float elapsed,
              bool covered);

    const World& world() const { return m_world; }

private:
    void noticeNewRace(const Scene& scene);
    void drawIntermission(sf::RenderTarget& target, Canvas& canvas, const Frame& frame, bool covered);

    const Art* m_art;
    Sprites* m_sprites;
    World m_world;
    Hud m_hud;
    std::optional<Reveal> m_reveal;
    std::shared_ptr<const KnownMaze> m_maze; ///< The one drawn last.
    float m_dimming = 1;
};

} // namespace mazerace::client
