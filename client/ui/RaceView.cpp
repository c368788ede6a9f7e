#include "client/ui/RaceView.hpp"

#include "client/ui/Results.hpp"

namespace mazerace::client {

void RaceView::reset() {
    *this = RaceView(*m_art, *m_sprites);
}

void RaceView::draw(sf::RenderTarget& target, Canvas& canvas, const Frame& frame, const Comfort& comfort, float elapsed,
                    bool covered) {
    if (!frame.scene || !frame.scene->maze) {
        target.clear();
        return;
    }
    const Scene& scene = *frame.scene;
    noticeNewRace(scene);

    // The maze is dimmed as it is lit, which spares a veil over the whole window.
    m_dimming = approach(m_dimming, covered || frame.floorResults ? 0.6F : 1, elapsed * 2.5F);
    m_world.advance(scene, frame.cues, Float2(target.getSize()), elapsed);
    m_hud.advance(scene, frame.cues, elapsed);
    m_world.draw(target, scene, m_dimming);
    if (covered) {
        return;
    }
    if (frame.floorResults) {
        drawFloorResults(canvas, *frame.floorResults, frame.floorResults->secondsShown);
    } else {
        m_hud.draw(canvas, scene, m_world, frame.network);
    }
}

void RaceView::noticeNewRace(const Scene& scene) {
    if (scene.phase == Scene::Phase::Countdown && scene.maze != m_maze) {
        reset();
    }
    m_maze = scene.maze;
}

} // namespace mazerace::client
