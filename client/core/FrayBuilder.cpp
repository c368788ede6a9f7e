#include "client/core/FrayBuilder.hpp"

#include "client/core/Interpolator.hpp"
#include "common/protocol/Limits.hpp"

#include <cmath>

namespace mazerace::client {
namespace {

Tick ticksOfPose(Thing::Kind kind, const EnemyLook& look) {
    if (look.pose == Pose::Dying) {
        return speciesOf(kind).dyingTicks;
    }
    return look.pose == Pose::Warning ? moveOf(look.attack).warningTicks : moveOf(look.attack).strikeTicks;
}

SceneEnemy enemyOf(const Thing& thing, const Thing& later, Tick gap, double ticksOn) {
    const EnemyLook look = EnemyLook::from(thing.detail);
    const SceneRacer motion = racerBetween(thing.position, later.position, gap, ticksOn / gap);
    const double progress = (look.progress + 0.5) / EnemyLook::progressSteps +
                            std::min<double>(ticksOn, gap) / ticksOfPose(thing.kind, look);
    return {.id = thing.id,
            .kind = thing.kind,
            .feet = motion.feet,
            .velocity = motion.velocity,
            .pose = look.pose,
            .attack = look.attack,
            .facing = radiansOf(look.facing),
            .progress = static_cast<float>(std::min(progress, (look.progress + 1.0) / EnemyLook::progressSteps)),
            .health = static_cast<float>(look.healthPercent) / 100,
            .hits = look.hits,
            .phase = look.phase};
}

} // namespace

SceneBolt boltOf(const Thing& bolt, double ticksOn) {
    const Bolt flight = boltFrom(bolt.detail);
    const Spot from = spotOf(bolt.position);
    const Spot step = spotOf(alongBearing(flight.bearing, flight.speed));
    const auto ticks = static_cast<float>(ticksOn);
    return {bolt.id,
            flight.source,
            {from.x + step.x * ticks, from.y + step.y * ticks},
            {step.x * ticksPerSecond, step.y * ticksPerSecond}};
}

SceneShot shotOf(EntityId id, Vec from, const Shot& shot, double tick) {
    return {.id = id,
            .seat = shot.seat,
            .weapon = shot.weapon,
            .from = spotOf(from),
            .to = spotOf(from + alongAngle(shot.angle, std::max(shot.lengthPixels, 1) * pixelUnits)),
            .hit = shot.hit,
            .age = static_cast<float>(std::max(tick - shot.firedAt, 0.0) / ticksPerSecond)};
}

Fray frayBetween(const Sighting& before, const Sighting& after, double tick) {
    const Tick gap = std::max(1, after.tick - before.tick);
    const double ticksOn = std::max(tick - before.tick, 0.0);
    Fray fray;
    for (const Thing& thing : before.things) {
        const auto found = std::ranges::lower_bound(after.things, thing.id, {}, &Thing::id);
        const Thing& later = found != after.things.end() && found->id == thing.id ? *found : thing;
        if (isEnemy(thing.kind)) {
            fray.enemies.push_back(enemyOf(thing, later, gap, ticksOn));
        } else if (thing.kind == Thing::Kind::Ghost) {
            const SceneRacer motion =
                racerBetween(thing.position, before.lap.nearest(later.position, thing.position), gap, ticksOn / gap);
            fray.ghosts.push_back({thing.id, GhostLook::from(thing.detail), motion.feet, motion.velocity});
        } else if (thing.kind == Thing::Kind::Bolt) {
            fray.bolts.push_back(boltOf(thing, std::min<double>(ticksOn, gap)));
        } else if (thing.kind == Thing::Kind::Shot) {
            if (const Shot shot = shotFrom(thing.detail, before.tick); tick < shot.firedAt + Shot::lifeTicks) {
                fray.shots.push_back(shotOf(thing.id, thing.position, shot, tick));
            }
        }
    }
    return fray;
}

void applyFright(Fray& fray, const Stage& stage, double tick, double ghostsTick) {
    fray.frightSecondsLeft = static_cast<float>(std::max(stage.frightEndsAt - tick, 0.0) / ticksPerSecond);
    const bool fresh =
        stage.frightEndsAt > tick && ghostsTick < stage.frightEndsAt - stage.frightTicks + 2 * protocol::frameTicks;
    for (SceneGhost& ghost : fray.ghosts) {
        ghost.look.state = fresh && isDangerous(ghost.look.state) ? GhostState::Frightened : ghost.look.state;
    }
}

void markOwnGhosts(Fray& fray, Seat seat) {
    for (SceneGhost& ghost : fray.ghosts) {
        ghost.eatenBySelf = ghost.look.bonus > 0 && ghost.look.eatenBy == seat;
    }
}

void gatherRoundSelf(Scene& scene) {
    const auto lap = static_cast<float>(scene.maze->mask().lap().tiles * tilePixels);
    const auto gather = [&](auto& rows, auto place) {
        for (auto& row : rows) {
            (row.*place).x = scene.self.feet.x + std::remainder((row.*place).x - scene.self.feet.x, lap);
        }
    };
    if (lap > 0) {
        gather(scene.rivals, &SceneRacer::feet);
        gather(scene.objects, &SceneObject::centre);
        gather(scene.fray.ghosts, &SceneGhost::centre);
    }
}

void aimByShots(SceneRacer& racer, Seat seat, std::span<const SceneShot> shots) {
    Spot sum;
    for (const SceneShot& shot : shots) {
        if (shot.seat == seat) {
            const float reach = std::max(std::hypot(shot.to.x - shot.from.x, shot.to.y - shot.from.y), 0.01F);
            sum = {sum.x + (shot.to.x - shot.from.x) / reach, sum.y + (shot.to.y - shot.from.y) / reach};
            racer.aim = std::atan2(sum.y, sum.x);
        }
    }
}

} // namespace mazerace::client
