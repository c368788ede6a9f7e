// The lights-on reveal between floors. Light spreads from the racer, the camera pulls out to every maze that was
// entered, the race is run again, and the mazes make way for the standings.
//
// It keeps to the intermission's own clock, so it pauses with the game, and hurries if the floor's record came late.
#pragma once

#include "client/core/Frame.hpp"
#include "client/render/Comfort.hpp"
#include "client/render/Overview.hpp"
#include "client/ui/RevealRoutes.hpp"

namespace mazerace::client {

class Reveal {
public:
    static constexpr float standingsSeconds = 4; ///< The last of the intermission.

    Reveal(const Art& art, Sprites& sprites, const Frame& frame, const Comfort& comfort);

    const std::shared_ptr<const RevealView>& view() const { return m_view; }

    /// Call first in each frame.
    void advance(const ResultsView& results, float elapsed);

    /// Until it does, the race must be drawn beneath it.
    bool coversWindow() const;

    struct Extras {
        bool words = true; ///< Off behind a menu.
        bool standings = true;
    };

    void draw(sf::RenderTarget& target, Canvas& canvas, const Frame& frame, const Camera& camera, Extras extras);

private:
    Placements place(const RevealLayout& replay, const RevealLayout& standings, float aside) const;
    void pullOut(Placements& placements, const Scene& scene, const Camera& camera) const;
    void drawMazes(sf::RenderTarget& target, const Placements& placements, const Scene& scene, const Camera& camera);
    void drawObjects(sf::RenderTarget& target, const Placements& placements, float unit);
    RevealRoutes::Moment moment() const;

    Sprites* m_sprites;
    std::shared_ptr<const RevealView> m_view;
    RevealRoutes m_routes;
    int m_ownMaze;
    std::map<int, Overview> m_overviews; ///< By maze.

    std::optional<float> m_startedAt; ///< In the intermission: when the own maze's picture was ready.
    float m_seconds = 0;              ///< Since then.
    float m_replaySeconds = 1;
    Mesh m_mesh;
};

} // namespace mazerace::client
