// One racer's own view, drawn for the audience by the code that draws it for the racer.
#pragma once

#include "client/core/watch/RacerViewpoint.hpp"
#include "client/ui/hud/Hud.hpp"

namespace mazerace::client {

class RacerPane {
public:
    struct Look {
        ComfortSettings comfort;
        float dimming = 1;
        bool small = false; ///< One of a split screen's.
        bool covered = false;
    };

    RacerPane(const Art& art, SpriteRenderer& sprites) : m_renderer(art, sprites, true) {}

    /// Covers the target's view. `elapsed` is by the match's clock.
    void draw(sf::RenderTarget& target, Canvas& canvas, const SpectatorScene& spectatorScene, const ShownRacer& racer,
              const Look& look, float elapsed);

private:
    RacerViewpoint m_viewpoint;
    MazeRenderer m_renderer;
    Hud m_hud;
};

} // namespace mazerace::client
