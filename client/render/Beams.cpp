#include "client/render/Beams.hpp"

#include "client/render/Livery.hpp"
#include "client/render/Warnings.hpp"

namespace mazerace::client {
namespace {

/// `colour` along the middle, and `edge` at `radius` from it. It swells from a point, and its far end is round.
void addShaft(Mesh& mesh, const Camera& camera, const DangerZone& lane, float radius, sf::Color colour,
              sf::Color edge) {
    const float neck = std::min(22.0F, lane.length);
    const Float2 aside(-lane.ahead.y, lane.ahead.x);
    const auto at = [&](float along, float across) {
        return camera.toWindow(lane.from + lane.ahead * along) + aside * (across * camera.zoom());
    };
    for (const float side : {-radius, radius}) {
        mesh.addTriangle({at(neck / 3, 0), colour}, {at(neck, side), edge}, {at(neck, 0), colour});
        mesh.addQuad({at(neck, 0), colour}, {at(neck, side), edge}, {at(lane.length, side), edge},
                     {at(lane.length, 0), colour});
    }
    mesh.addRing(at(lane.length, 0), 0, 1.5F * radius * camera.zoom(), colour, edge);
}

} // namespace

void drawBeams(sf::RenderTarget& target, const Camera& camera, const Fray& fray, const PixelMask& mask,
               const Viewing& viewing) {
    Mesh mesh;
    for (const SceneEnemy& enemy : fray.enemies) {
        if (enemy.pose != Pose::Striking || moveOf(enemy.attack).beams == 0) {
            continue;
        }
        const float opacity = viewing.lit(real(enemy.feet)) * viewing.dimming * (viewing.steady ? 0.5F : 1);
        const sf::Color colour = faded(solidColour(enemyLookOf(enemy.kind).lightIn(enemy.phase)), opacity);
        const sf::Color core = faded(sf::Color::White, opacity);
        const float throb = viewing.steady ? 1 : 0.85F + 0.15F * pulse(viewing.seconds, 14);
        const float width = throb * mix(1.0F, 0.3F, smoothStep(0.6F, 1, enemy.progress));
        for (const DangerZone& lane : dangerZonesOf(enemy, mask)) {
            addShaft(mesh, camera, lane, 2 * lane.radius * width, faded(colour, 0.55F), faded(colour, 0));
            addShaft(mesh, camera, lane, 0.6F * lane.radius * width, colour, faded(colour, 0.7F));
            addShaft(mesh, camera, lane, 0.25F * lane.radius * width, core, core);
        }
    }
    mesh.flush(target);
}

} // namespace mazerace::client
