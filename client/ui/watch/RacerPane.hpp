// One racer's own view, drawn for the audience by the code that draws it for the racer.
#pragma once

#include "client/core/watch/Viewpoint.hpp"
#include "client/ui/Hud.hpp"

namespace mazerace::client {

class RacerPane {
public:
    struct Look {
        Comfort comfort;
        float dimming = 1;
        bool small = false; ///< One of a split screen's.
        bool covered = false;
    };

    RacerPane(const Art& art, Sprites& sprites) : m_world(art, sprites, true) {}

    /// Covers the target's view. `elapsed` is by the match's clock.
    void draw(sf::RenderTarget& target, Canvas& canvas, const Showing& showing, const ShownRacer& racer,
              const Look& look, float elapsed);

private:
    Viewpoint m_viewpoint;
    World m_world;
    Hud m_hud;
};

} // namespace mazerace::client
