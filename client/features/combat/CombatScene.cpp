#include "client/features/combat/CombatScene.hpp"

#include "client/core/match/Interpolator.hpp"
#include "common/features/combat/Guns.hpp"

#include <cmath>

namespace mazerace::client {
namespace {

Tick ticksOfPose(ThingKind kind, const EnemyLook& look) {
    if (look.pose == Pose::Dying) {
        return speciesOf(kind).dyingTicks;
    }
    return look.pose == Pose::Warning ? moveOf(look.attack).warningTicks : moveOf(look.attack).strikeTicks;
}

SceneEnemy enemyOf(const SceneThing& shown) {
    const EnemyLook look = EnemyLook::from(shown.thing.detail);
    const double progress = (look.progress + 0.5) / EnemyLook::progressSteps +
                            double{shown.ticksSince} / ticksOfPose(shown.thing.kind, look);
    return {.id = shown.id(),
            .kind = shown.thing.kind,
            .feet = shown.centre,
            .velocity = shown.velocity,
            .pose = look.pose,
            .attack = look.attack,
            .facing = radiansOf(look.facing),
            .progress = static_cast<float>(std::min(progress, (look.progress + 1.0) / EnemyLook::progressSteps)),
            .health = static_cast<float>(look.healthPercent) / 100,

            .phase = look.phase};
}

/// A player's is where it is now, since that is where the predicted racer has to dodge it.
SceneBolt boltOf(const SceneThing& shown) {
    const Bolt bolt = Bolt::from(shown.thing);
    const Spot step = spotOf(alongBearing(bolt.bearing, bolt.speed));
    return {shown.id(),
            bolt.source,
            {shown.centre.x + step.x * shown.ticksSince, shown.centre.y + step.y * shown.ticksSince},
            {step.x * ticksPerSecond, step.y * ticksPerSecond}};
}

} // namespace

CombatScene combatSceneOf(const std::vector<SceneThing>& things, Seat self) {
    CombatScene scene;
    for (const SceneThing& shown : things) {
        const Thing& thing = shown.thing;
        if (isEnemy(thing.kind)) {
            scene.enemies.push_back(enemyOf(shown));
        } else if (thing.kind == kind::bolt) {
            scene.bolts.push_back(boltOf(shown));
        } else if (thing.kind == kind::shot) {
            const Shot shot = Shot::from(thing, shown.sightedAt);
            const Vec end = thing.position + alongAngle(shot.angle, std::max(shot.lengthPixels, 1) * pixelUnits);
            if (const float age = static_cast<float>(shown.sightedAt - shot.firedAt) + shown.ticksSince;
                age < Shot::lifeTicks) {
                scene.shots.push_back({thing.id, shot.seat, shot.seat == self, shot.weapon, spotOf(thing.position),
                                       spotOf(end), shot.hit, std::max(age, 0.0F) / ticksPerSecond});
            }
        }
    }
    return scene;
}

std::optional<float> CombatScene::aimOf(Seat seat) const {
    std::optional<float> aim;
    Spot sum;
    for (const SceneShot& shot : shots) {
        if (shot.seat == seat) {
            const float reach = std::max(std::hypot(shot.to.x - shot.from.x, shot.to.y - shot.from.y), 0.01F);
            sum = {sum.x + (shot.to.x - shot.from.x) / reach, sum.y + (shot.to.y - shot.from.y) / reach};
            aim = std::atan2(sum.y, sum.x);
        }
    }
    return aim;
}

void OwnShots::addTo(Scene& scene, const std::vector<SceneEvent>& events) {
    const auto unitsOf = [](Spot spot) {
        return Vec{static_cast<int>(std::lround(spot.x * pixelUnits)),
                   static_cast<int>(std::lround(spot.y * pixelUnits))};
    };
    for (const SceneEvent& fired : events) {
        if (fired.event.kind != event::fired || !fired.self) {
            continue;
        }
        std::vector<Target> targets;
        for (const SceneEnemy& enemy : combatSceneOf(scene.things).enemies) {
            if (EnemyLook{.pose = enemy.pose, .phase = enemy.phase}.canBeHit(enemy.kind)) {
                targets.push_back({enemy.id, unitsOf(enemy.feet), speciesOf(enemy.kind).radiusPixels * pixelUnits});
            }
        }
        const Gun gun = scene.view.own.read<Fighter>().gun;
        const Vec from = unitsOf(fired.where.value_or(scene.self.feet));
        const Tick tick = fired.event.tick;
        for (const Pellet& pellet : traceShot(scene.maze->mask(), from, fired.event.amount, gun, targets)) {
            const Shot shot{scene.view.seat,      gun.weapon, pellet.angle, pellet.length / pixelUnits,
                            !pellet.hits.empty(), tick};
            m_traces.push_back({.thing = {--m_lastId, kind::shot, from, shot.asThing(tick).detail},
                                .sightedAt = tick,
                                .centre = spotOf(from)});
        }
    }
    std::erase_if(m_traces,
                  [&](const SceneThing& old) { return std::abs(scene.tick - old.sightedAt) > Shot::lifeTicks; });
    for (SceneThing& trace : m_traces) {
        trace.ticksSince = static_cast<float>(scene.tick - trace.sightedAt);
        scene.things.insert(scene.things.begin(), trace);
    }
}

} // namespace mazerace::client
