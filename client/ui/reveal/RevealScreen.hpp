// The lights-on reveal between floors. Light spreads from the racer, the camera pulls out to every maze that was
// entered, the race is run again, and the mazes make way for the standings.
//
// It keeps to the intermission's own clock, so it pauses with the game, and hurries if the floor's record came late.
// The audience has no racer to begin from, and comes in once the camera has pulled out.
#pragma once

#include "client/core/ClientFrame.hpp"
#include "client/look/ComfortSettings.hpp"
#include "client/render/terrain/RevealedMazeTexture.hpp"
#include "client/ui/reveal/RevealMarks.hpp"

namespace mazerace::client {

class RevealScreen {
public:
    static constexpr float standingsSeconds = 4; ///< The last of the intermission.

    RevealScreen(const Art& art, SpriteRenderer& sprites, const ClientFrame& frame, const ComfortSettings& comfort);

    /// Call first in each frame. It makes, advances or ends the reveal, as the frame has it.
    static void follow(std::optional<RevealScreen>& reveal, const Art& art, SpriteRenderer& sprites,
                       const ClientFrame& frame, const ComfortSettings& comfort, float elapsed);

    /// Until it does, the race must be drawn beneath it.
    bool coversWindow() const;

    struct Extras {
        bool words = true; ///< Off behind a menu.
        bool standings = true;
    };

    /// The camera is the one that showed the frame's scene, if it has one.
    void draw(sf::RenderTarget& target, Canvas& canvas, const ClientFrame& frame, const Camera& camera, Extras extras);

private:
    void advance(const ClientFrame& frame, float elapsed);
    Placements place(const RevealLayout& replay, const RevealLayout& standings, float aside) const;
    void pullOut(Placements& placements, const Scene& scene, const Camera& camera) const;
    void drawMazes(sf::RenderTarget& target, const Placements& placements, Float2 source);
    void drawObjects(sf::RenderTarget& target, const Placements& placements, float unit);
    RevealRoutes::Moment moment() const;

    SpriteRenderer* m_sprites;
    std::shared_ptr<const RevealView> m_view;
    RevealRoutes m_routes;
    RevealMarks m_marks;
    int m_ownMaze;
    std::map<int, RevealedMazeTexture> m_overviews; ///< By maze.

    std::optional<float> m_startedAt; ///< In the intermission: when the own maze's picture was ready.
    float m_seconds = 0;              ///< Since then.
    float m_replaySeconds = 1;
    Mesh m_mesh;
};

} // namespace mazerace::client
