#include "client/core/OwnShots.hpp"

#include "common/game/combat/Guns.hpp"

#include <cmath>

namespace mazerace::client {

void OwnShots::fire(const View& view, const PixelMask& mask, Angle aim, const Fray& shown) {
    const auto units = [](float pixels) { return static_cast<int>(std::lround(pixels * pixelUnits)); };
    std::vector<Target> targets;
    for (const SceneEnemy& enemy : shown.enemies) {
        if (EnemyLook{.pose = enemy.pose, .phase = enemy.phase}.canBeHit(enemy.kind)) {
            targets.push_back({enemy.id,
                               {units(enemy.feet.x), units(enemy.feet.y)},
                               speciesOf(enemy.kind).radiusPixels * pixelUnits});
        }
    }
    std::erase_if(m_traces, [&](const Trace& old) { return old.shot.firedAt + Shot::lifeTicks < view.tick; });
    const Gun& gun = view.fighter.value().gun;
    for (const Pellet& pellet : traceShot(mask, view.position, aim, gun, targets)) {
        m_traces.push_back(
            {--m_lastId,
             view.position,
             {view.seat, gun.weapon, pellet.angle, pellet.length / pixelUnits, !pellet.hits.empty(), view.tick}});
    }
}

void OwnShots::addTo(Fray& fray, double tick) const {
    for (const auto& [id, from, shot] : m_traces) {
        if (tick < shot.firedAt + Shot::lifeTicks) {
            fray.shots.emplace_back(shotOf(id, from, shot, tick)).self = true;
        }
    }
}

} // namespace mazerace::client
