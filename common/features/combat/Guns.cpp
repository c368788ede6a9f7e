#include "common/features/combat/Guns.hpp"

#include "common/features/combat/DetailBits.hpp"
#include "common/maze/LineOfSight.hpp"
#include "common/sim/Walking.hpp"

#include <cstdlib>

namespace mazerace {
namespace {

/// A screen shows an enemy between two ticks, and on a straight line between two snapshots.
constexpr int allowance = 3 * pixelUnits;
constexpr std::size_t mostShotTraces = 256;

Pellet tracePellet(const PixelMask& mask, Vec from, Angle angle, const Gun& gun, std::span<const Target> targets) {
    const Vec full = alongAngle(angle, gun.rangePixels * pixelUnits);
    const Pixel end = castRay(mask, pixelOf(from), pixelOf(from + full));
    Pellet pellet{angle & (angleSteps - 1), std::min(length(centreOf(end) - from), gun.rangePixels * pixelUnits)};

    const Vec ahead = alongAngle(angle, tileUnits);
    std::vector<std::pair<int, EntityId>> met;
    for (const Target& target : targets) {
        const auto along = static_cast<int>(dot(target.centre - from, ahead) / tileUnits);
        const int nearest = std::clamp(along, 0, pellet.length);
        const Vec point = from + withLength(ahead, nearest);
        // Its body may overhang a thin wall, but it cannot be hit through one.
        if (along > -target.radius / 2 && within(point, target.centre, target.radius) &&
            rayArrives(mask, pixelOf(point), pixelOf(target.centre))) {
            met.emplace_back(std::max(nearest - target.radius / 2, 0), target.id);
        }
    }
    std::ranges::sort(met);
    if (!gun.pierces && !met.empty()) {
        met.resize(1);
        pellet.length = met.front().first;
    }
    for (const auto& [distance, id] : met) {
        pellet.hits.push_back(id);
    }
    return pellet;
}

std::vector<Target> targetsAt(const World& world, Tick tick, const Transform& shooter, int range) {
    std::vector<Target> targets;
    Table<PositionHistory>::Cursor pasts(world.table<PositionHistory>());
    for (const auto& [id, enemy] : world.table<Enemy>()) {
        const PositionHistory* past = pasts.find(id);
        const int radius = speciesOf(enemy.kind).radiusPixels * pixelUnits + allowance;
        if (past != nullptr && within(past->at(tick), shooter.position, range + radius) &&
            world.transforms.at(id).maze == shooter.maze && EnemyLook::of(enemy, world.tick).canBeHit(enemy.kind)) {
            targets.push_back({id, past->at(tick), radius});
        }
    }
    return targets;
}

} // namespace

std::vector<Pellet> traceShot(const PixelMask& mask, Vec from, Angle aim, const Gun& gun,
                              std::span<const Target> targets) {
    std::vector<Pellet> pellets;
    pellets.reserve(static_cast<std::size_t>(gun.pellets));
    for (int index = 0; index < gun.pellets; ++index) {
        pellets.push_back(tracePellet(mask, from, aim + (index - gun.pellets / 2) * gun.spread, gun, targets));
    }
    return pellets;
}

bool inBeam(const PixelMask& mask, Vec from, Bearing bearing, Vec place) {
    const Vec ahead = alongBearing(bearing, tileUnits);
    const auto along = static_cast<int>(dot(place - from, ahead) / tileUnits);
    return along >= 0 && along <= beamRangePixels * pixelUnits &&
           within(from + withLength(ahead, along), place, beamRadiusPixels * pixelUnits) &&
           rayArrives(mask, pixelOf(from), pixelOf(place));
}

void pullTriggers(World& world, const Inputs& inputs, Events& events) {
    forEachFreeRacer(world, [&](Seat seat, Walker&) {
        Fighter* fighter = world.table<Fighter>().find(seat);
        const Hands hands = inputs[seat].hands;
        if (fighter != nullptr && hands.fire && world.tick >= fighter->readyAt &&
            fighter->ammo >= fighter->gun.ammoCost) {
            fighter->ammo -= fighter->gun.ammoCost;
            fighter->readyAt = world.tick + fighter->gun.reloadTicks;
            events.push_back({event::fired, seat, hands.aim});
        }
    });
}

void flyBolts(World& world, Events& events) {
    despawnIf<Bolt>(world, [&](EntityId id, Bolt& bolt) {
        Transform& place = world.transforms.at(id);
        const Vec next = place.position + alongBearing(bolt.bearing, bolt.speed);
        const auto end = [&] {
            events.push_back({event::boltEnded, Event::nobody, bolt.source, id, place});
            return true;
        };
        if (--bolt.ticksLeft < 0 || !rayArrives(world.mask(place.maze), pixelOf(place.position), pixelOf(next))) {
            return end();
        }
        place.position = next;
        bool spent = false;
        forEachFreeRacer(world, [&](Seat seat, Walker&) {
            const Transform& racer = world.transforms.at(seat);
            if (racer.maze == place.maze && within(racer.position, next, Bolt::radius) &&
                rayArrives(world.mask(place.maze), pixelOf(next), pixelOf(racer.position))) {
                events.push_back({event::boltStruck, seat, bolt.damage});
                spent = true;
            }
        });
        return spent && end();
    });
}

// An enemy dies only afterwards, so it stops every shot of this tick, whoever's is traced first.
void resolveShots(World& world, const Inputs& inputs, Events& events) {
    for (const Event& event : Events(events)) {
        if (event.kind != event::fired) {
            continue;
        }
        const Gun gun = world.table<Fighter>().at(event.seat).gun;
        const Transform shooter = world.transforms.at(event.seat);
        const Tick seenAt = world.tick - std::clamp<Tick>(inputs[event.seat].hands.lag, 1, PositionHistory::longestLag);
        const std::vector<Target> targets =
            targetsAt(world, std::max(seenAt, 0), shooter, gun.rangePixels * pixelUnits);
        for (const Pellet& pellet : traceShot(world.mask(shooter.maze), shooter.position, event.amount, gun, targets)) {
            for (const EntityId id : pellet.hits) {
                Enemy& enemy = world.table<Enemy>().at(id);
                const Vec place = world.transforms.at(id).position;
                const int armour = speciesOf(enemy.kind).armourIn(enemy.pose);
                enemy.health = std::max(enemy.health - gun.damage * (100 - armour) / 100, 0);
                events.push_back({event::pelletHit, event.seat, 0, id});
                const bool firstHit = std::exchange(enemy.hitAt, world.tick) != world.tick;
                enemy.hits += firstHit ? 1 : 0;
                if (firstHit || std::pair(lengthSquared(shooter.position - place), shooter.position) <
                                    std::pair(lengthSquared(enemy.quarry - place), enemy.quarry)) {
                    enemy.quarry = shooter.position;
                }
                enemy.sensedAt = world.tick;
            }
            if (world.table<Shot>().size() < mostShotTraces) {
                spawn(world, shooter,
                      Shot{event.seat, gun.weapon, pellet.angle, pellet.length / pixelUnits, !pellet.hits.empty(),
                           world.tick});
            }
        }
    }
}

int speedAmongWebs(const World& world, const Transform& racer) {
    const auto tuning = CombatTuning::of(world.tuning);
    const bool caught = std::ranges::any_of(world.table<Web>(), [&](const auto& web) {
        const Transform& place = world.transforms.at(web.id);
        return world.tick < web.component.goneAt && place.maze == racer.maze &&
               within(place.position, racer.position, tuning.webRadius);
    });
    return caught ? tuning.webSpeed : world.tuning.speed;
}

void clearTraces(World& world) {
    despawnIf<Shot>(world, [&](EntityId, const Shot& shot) { return world.tick >= shot.firedAt + Shot::lifeTicks; });
    despawnIf<Web>(world, [&](EntityId, const Web& web) { return world.tick >= web.goneAt; });
}

} // namespace mazerace
