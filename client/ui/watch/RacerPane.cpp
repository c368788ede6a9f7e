#include "client/ui/watch/RacerPane.hpp"

#include "client/render/Livery.hpp"
#include "client/render/Veil.hpp"
#include "client/ui/watch/WatchWording.hpp"
#include "client/ui/widgets/Layout.hpp"

namespace mazerace::client {
namespace {

void drawNamePlate(Canvas& canvas, const ShownRacer& racer, int quota, bool small) {
    const float size = small ? 19 : 24;
    const std::string progress = progressText(racer, quota);
    const float nameWidth = std::min(canvas.widthOf(racer.racer.name, size) + 1, 190.0F);
    const float width = small ? std::min(nameWidth + canvas.widthOf(progress, 16) + 56, canvas.size().x - 12) : 270;
    Box box = small ? Box{6, 6, width, 30} : Box{canvas.size().x - 16 - width, 16, width, 76};
    canvas.panel(box, liveryColour(racer.racer.livery), small ? 0.8F : 0.9F);
    Box name = small ? cutLeft(box, nameWidth + 36, 8) : cutTop(box, 52, -12);
    canvas.marker(racer.racer.livery, cutLeft(name, small ? 32 : 44, 0).centre() + Float2(2, 0), size * 0.38F);
    canvas.text(racer.racer.name, leftOf(name), {size, ink::bright, Align::Left, name.width});
    canvas.text(progress, leftOf(box, small ? 0 : 16),
                {small ? 16.0F : 17.0F, racer.standing.finishSeconds ? exitColour : ink::plain, Align::Left,
                 box.width - (small ? 6.0F : 24.0F)});
}

} // namespace

void RacerPane::draw(sf::RenderTarget& target, Canvas& canvas, const Showing& showing, const ShownRacer& racer,
                     const Look& look, float elapsed) {
    const std::optional<Scene> scene = m_viewpoint.sceneOf(showing, racer.seat);
    if (!scene) {
        return;
    }
    const std::vector<Cue> cues = cuesFor(showing, racer.seat);
    m_hud.advance(*scene, cues, elapsed);
    m_world.setComfort(look.comfort);
    m_world.advance(*scene, cues, target.getView().getSize(), elapsed);
    m_world.draw(target, *scene, look.dimming);
    if (!look.covered) {
        drawEdgeGlow(target, m_hud.edgeGlow(*scene, look.comfort));
        m_hud.drawWatched(canvas, *scene, m_world, look.small);
        drawNamePlate(canvas, racer, scene->quota, look.small);
    }
}

} // namespace mazerace::client
