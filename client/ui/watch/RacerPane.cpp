#include "client/ui/watch/RacerPane.hpp"

#include "client/look/words/WatchWording.hpp"
#include "client/render/effects/ScreenOverlay.hpp"

namespace mazerace::client {
namespace {

Box plateBox(const Canvas& canvas, bool small) {
    return small ? Box{6, 6, std::min(340.0F, canvas.size().x - 12), 30} : Box{canvas.size().x - 16 - 270, 16, 270, 76};
}

/// On one line if it is small, and otherwise on two.
void drawNamePlate(Canvas& canvas, const ShownRacer& racer, const Scene& scene, bool small) {
    const float size = small ? 19 : 24;
    const std::string progress = progressText(*scene.traits, racer, scene.view.stage.quota);
    Box box = plateBox(canvas, small);
    canvas.panel(box, liveryColour(racer.racer.livery), small ? 0.8F : 0.9F);
    canvas.text(progress, small ? rightOf(box, 10) : Float2(box.left + 16, box.top + 58),
                {small ? 16.0F : 17.0F, racer.standing.finishSeconds ? exitColour : ink::plain,
                 small ? Align::Right : Align::Left, box.width - 24});
    Box name = small ? cutLeft(box, box.width - canvas.widthOf(progress, 16) - 16) : cutTop(box, 52);
    canvas.marker(racer.racer.livery, cutLeft(name, small ? 30 : 44, 0).centre() + Float2(2, 0), size * 0.38F);
    canvas.name(racer.racer.name, leftOf(name), {size, ink::bright, Align::Left, name.width});
}

} // namespace

void RacerPane::draw(sf::RenderTarget& target, Canvas& canvas, const SpectatorScene& spectatorScene,
                     const ShownRacer& racer, const Look& look, float elapsed) {
    const std::optional<Scene> scene = m_viewpoint.sceneOf(spectatorScene, racer.seat);
    if (!scene) {
        return;
    }
    const std::vector<SceneEvent> events = eventsFor(spectatorScene, *scene);
    m_hud.advance(*scene, events, elapsed);
    m_renderer.setComfort(look.comfort);
    m_renderer.advance(*scene, events, real(target.getView().getSize()), elapsed);
    m_renderer.draw(target, *scene, look.dimming);
    if (!look.covered) {
        drawEdgeGlow(target, m_hud.edgeGlow(*scene, look.comfort));
        canvas.fade(m_hud.drawWatched(canvas, *scene, m_renderer, plateBox(canvas, look.small), look.small));
        drawNamePlate(canvas, racer, *scene, look.small);
        canvas.fade(1);
    }
}

} // namespace mazerace::client
