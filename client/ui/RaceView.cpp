#include "client/ui/RaceView.hpp"

#include "client/render/effects/ScreenOverlay.hpp"
#include "client/ui/screens/results/ResultsTables.hpp"

namespace mazerace::client {
namespace {

constexpr float coveredDimming = 0.55F;
constexpr float fadeOutSeconds = 0.3F;

} // namespace

void RaceView::draw(sf::RenderTarget& target, Canvas& canvas, const ClientFrame& frame, const ComfortSettings& comfort,
                    float elapsed, bool covered) {
    if (!frame.scene || !frame.scene->maze) {
        target.clear();
        return;
    }
    const Scene& scene = *frame.scene;
    noticeNewRace(scene);
    RevealScreen::follow(m_reveal, *m_art, *m_sprites, frame, comfort, elapsed);

    const bool standingsAlone =
        frame.floorResults && !m_reveal && frame.floorResults->secondsShown > standingsDelay(*frame.floorResults);
    m_dimming = approach(m_dimming, covered || standingsAlone ? coveredDimming : 1, elapsed * 2.5F);
    m_hud.advance(scene, frame.events, elapsed);
    m_hud.coach(frame.hint, elapsed);
    if (!m_reveal || !m_reveal->coversWindow()) {
        m_renderer.setComfort(comfort);
        m_renderer.advance(scene, frame.events, real(target.getSize()), elapsed);

        // The maze is dimmed as it is lit, which spares a veil over the whole window.
        m_renderer.draw(target, scene, m_dimming);
        if (!covered && !standingsAlone) {
            drawEdgeGlow(target, m_hud.edgeGlow(scene, comfort));
            m_hud.draw(canvas, scene, m_renderer, frame);
            canvas.finish();
        }
    }
    if (frame.floorResults) {
        drawIntermission(target, canvas, frame, covered);
    }
}

void RaceView::drawIntermission(sf::RenderTarget& target, Canvas& canvas, const ClientFrame& frame, bool covered) {
    const ResultsView& results = *frame.floorResults;
    float light = smoothStep(0, fadeOutSeconds, results.secondsLeft);
    if (m_reveal) {
        m_reveal->draw(target, canvas, frame, m_renderer.camera(), {!covered, !m_hud.inTutorial()});
        light *= m_dimming;
    } else if (!covered && results.secondsShown > standingsDelay(results)) {
        const Float2 size = floorResultsSize(results);
        drawFloorResults(canvas, results, canvas.centred(size.x, size.y), {},
                         results.secondsShown - standingsDelay(results));
    }
    if (light < 1) {
        canvas.rectangle({0, 0, canvas.size().x, canvas.size().y}, faded(black, 1 - light));
    }
    canvas.finish();
}

void RaceView::noticeNewRace(const Scene& scene) {
    if (scene.phase == Scene::Phase::Countdown && scene.maze != m_maze) {
        reset();
    }
    m_maze = scene.maze;
}

} // namespace mazerace::client
