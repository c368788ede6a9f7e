// What a maze that wraps, and its ghosts, add to the world.
#include "client/render/DenFittings.hpp"
#include "client/render/Seam.hpp"
#include "client/render/World.hpp"

namespace mazerace::client {
namespace {

constexpr int objectMargin = 6 * tilePixels; ///< Further than any object's light or rays reach.

} // namespace

// The racer has jumped by a lap, so all that is kept from frame to frame jumps with it.
void World::crossSeam(const Scene& scene) {
    const Float2 jump = lapsBetween(scene.maze->mask().lap(), m_lastFeet, real(scene.self.feet));
    if (jump != Float2()) {
        m_lastFeet += jump;
        m_seamShift += jump;
        m_camera.shift(jump);
        m_effects.shift(jump);
        m_ghosts.shift(jump);
    }
}

void World::followHaunt(const Scene& scene, float elapsed) {
    m_ghosts.advance(scene.fray, scene.maze->mask().lap(), m_effects, viewing(), elapsed);
    for (const Side side : allSides) {
        float& shown = m_turns.at(static_cast<std::size_t>(side));
        shown = approach(shown, scene.haunt->turn == side ? 1 : 0, elapsed / 0.12F);
    }
}

std::vector<SceneObject> World::objectsInView(const Scene& scene) const {
    const Area near = m_camera.view().grown(objectMargin);
    std::vector<SceneObject> objects;
    for (const SceneObject& object : scene.objects) {
        forEachCopy(scene.maze->mask().lap(), near, real(object.centre), [&](Float2 copy) {
            objects.push_back(object);
            objects.back().centre = {copy.x, copy.y};
        });
    }
    return objects;
}

std::vector<Float2> World::denGatesInView(const Scene& scene) const {
    const PixelMask& mask = scene.maze->mask();
    std::vector<Float2> gates;
    if (const std::optional<Float2> gate = scene.haunt ? denGateOf(mask) : std::nullopt) {
        forEachCopy(mask.lap(), m_camera.view().grown(objectMargin), *gate,
                    [&](Float2 copy) { gates.push_back(copy); });
    }
    return gates;
}

void World::addHaunt(const Scene& scene, const Viewing& sight) {
    for (const Float2 gate : denGatesInView(scene)) {
        addDenFittings(*m_sprites, gate, [&](Float2 point) { return seen({point.x, point.y}); }, sight);
    }
    m_ghosts.addSprites(*m_sprites, sight, {real(scene.self.feet), scene.haunt->eyeRadius});
    for (const Side side : allSides) {
        m_sprites->addTurn(real(scene.self.feet), side, m_turns.at(static_cast<std::size_t>(side)) * m_selfOpacity);
    }
}

} // namespace mazerace::client
