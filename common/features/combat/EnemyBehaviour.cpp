#include "common/features/combat/EnemyBehaviour.hpp"

#include "common/features/combat/AttackChoice.hpp"
#include "common/features/combat/Bestiary.hpp"
#include "common/features/combat/EnemyPathfinding.hpp"
#include "common/features/combat/Guns.hpp"
#include "common/features/combat/Health.hpp"
#include "common/maze/LineOfSight.hpp"
#include "common/maze/movement/SlideMovement.hpp"
#include "common/sim/TieBreaking.hpp"

#include <map>

namespace mazerace {
namespace {

constexpr Tick glanceTicks = 4; ///< Each looks round this often, and not all at once.
constexpr std::size_t mostBolts = 256;
constexpr std::size_t mostWebs = 64;
constexpr int summonedAtOnce = 3;
constexpr int summonedPack = -1;
constexpr int mostSummoned = 6;

bool isAsleep(const Enemy& enemy) {
    return enemy.phase == 0 && isBoss(enemy.kind);
}

void strikePose(Enemy& enemy, Pose pose, Tick tick, Tick ticks = 0) {
    enemy.pose = pose;
    enemy.posedAt = tick;
    enemy.poseTicks = ticks;
}

void beginAttack(EntityId id, Enemy& enemy, Attack attack, Tick tick, Events& events) {
    events.push_back({event::enemyWarned, Event::nobody, static_cast<int>(attack), id});
    enemy.attack = attack;
    enemy.struck = 0;
    strikePose(enemy, Pose::Warning, tick, moveOf(attack).warningTicks);
}

/// One tick of all the enemies. What they make is added only at its end, so that the tables hold still until then.
class EnemyTurn {
public:
    EnemyTurn(World& world, Events& events, Knockback knockback)
        : m_world(world),
          m_events(events),
          m_knockback(knockback),
          m_mask(world.mask(0)),
          m_crowd(world),
          m_players(freeRacersOf(world)) {
        for (const Event& event : events) {
            if (event.kind == event::fired) {
                m_gunfire.push_back({event.seat, world.transforms.at(event.seat).position});
            }
        }
    }

    std::vector<EntityId> run() {
        for (auto& [id, enemy] : m_world.table<Enemy>()) {
            if (enemy.pose != Pose::Dying && !isAsleep(enemy)) {
                sense(id, enemy, m_world.transforms.at(id).position);
            }
        }
        std::vector<EntityId> died;
        for (auto& [id, enemy] : m_world.table<Enemy>()) {
            if (enemy.health == 0 && enemy.pose != Pose::Dying) {
                strikePose(enemy, Pose::Dying, m_world.tick, speciesOf(enemy.kind).dyingTicks);
                died.push_back(id);
                report(event::enemyDied, id);
            } else if (enemy.pose != Pose::Dying && !isAsleep(enemy)) {
                act(id, enemy, m_world.transforms.at(id).position);
            }
        }
        addWhatWasMade();
        return died;
    }

private:
    void report(EventKind kind, EntityId id, int amount = 0) { m_events.push_back({kind, Event::nobody, amount, id}); }

    /// Ties go by place, and so not by seat.
    template <typename Counts>
    static const Claimant* nearest(const std::vector<Claimant>& players, Vec from, int range, const Counts& counts) {
        const auto rank = [&](const Claimant& player) {
            return std::pair(lengthSquared(player.position - from), player.position);
        };
        const Claimant* best = nullptr;
        for (const Claimant& player : players) {
            if (within(player.position, from, range) && (best == nullptr || rank(player) < rank(*best)) &&
                counts(player)) {
                best = &player;
            }
        }
        return best;
    }

    void sense(EntityId id, Enemy& enemy, Vec here) {
        const Species& species = speciesOf(enemy.kind);
        const Claimant* noticed = nullptr;
        if ((m_world.tick + id) % glanceTicks == 0) {
            // A shot can graze it from just beyond the light, and must not go unanswered.
            const int beyond = enemy.hits > 0 && m_world.tick - enemy.hitAt < memoryTicks / 2 ? tileUnits : 0;
            const int range =
                enemy.pose == Pose::Resting ? species.sightPixels * pixelUnits : m_world.tuning.torchRadius + beyond;
            noticed = nearest(m_players, here, range, [&](const Claimant& player) {
                return rayArrives(m_mask, pixelOf(here), pixelOf(player.position));
            });
            enemy.prey = noticed != nullptr ? noticed->seat : -1;
        }
        if (enemy.prey < 0 && species.hears) {
            noticed = nearest(m_gunfire, here, shotHeardWithin, [](const Claimant&) { return true; });
        }
        if (noticed != nullptr) {
            enemy.quarry = noticed->position;
            enemy.sensedAt = m_world.tick;
        }
        if (enemy.sensedAt == m_world.tick && enemy.pack != 0) {
            m_alarms.try_emplace(enemy.pack, enemy.quarry);
        }
    }

    void act(EntityId id, Enemy& enemy, Vec& here) {
        const Tick tick = m_world.tick;
        if (enemy.hitAt == tick) {
            report(event::enemyHurt, id, speciesOf(enemy.kind).armourIn(enemy.pose) > 0 ? 1 : 0);
        }
        if (const auto alarm = m_alarms.find(enemy.pack); alarm != m_alarms.end() && enemy.prey < 0) {
            enemy.quarry = alarm->second;
            enemy.sensedAt = tick;
        }
        if (enemy.pose == Pose::Resting && enemy.sensedAt == tick) {
            strikePose(enemy, Pose::Hunting, tick);
            report(event::enemyWoke, id);
        }
        const Move& move = moveOf(enemy.attack);
        const bool done = tick >= enemy.posedAt + enemy.poseTicks;
        if (enemy.pose == Pose::Hunting) {
            hunt(id, enemy, here);
        } else if (enemy.pose == Pose::Warning && done) {
            strikePose(enemy, Pose::Striking, tick, move.strikeTicks);
            report(event::enemyStruck, id, static_cast<int>(enemy.attack));
            letFly(enemy, here);
        } else if (enemy.pose == Pose::Striking) {
            strike(enemy, here);
            if (done) {
                strikePose(enemy, Pose::Recovering, tick, move.recoveryTicks);
                leaveWeb(enemy, here);
            }
        } else if (enemy.pose == Pose::Recovering && done) {
            strikePose(enemy, Pose::Hunting, tick);
        } else if (enemy.pose == Pose::Recovering && speciesOf(enemy.kind).speed > 0) {
            m_crowd.stand(id);
        }
    }

    void hunt(EntityId id, Enemy& enemy, Vec here) {
        const Tick tick = m_world.tick;
        const int speed = speciesOf(enemy.kind).speed;
        const bool forgot = tick - enemy.sensedAt > memoryTicks;
        if (enemy.phase > 0 && enemy.phase < bossPhase(enemy)) {
            ++enemy.phase;
            enemy.attacksMade = 0;
            beginAttack(id, enemy, Attack::Roar, tick, m_events);
            return;
        }
        if (speed == 0) {
            turnTowards(enemy, bearingOf(enemy.quarry - here));
        }
        const bool looksNow = enemy.prey >= 0 && (tick + id) % glanceTicks == 0;
        if (const std::optional<Attack> attack = looksNow ? chooseAttack(enemy, enemy.quarry - here) : std::nullopt) {
            enemy.facing = bearingOf(enemy.quarry - here);
            ++enemy.attacksMade;
            beginAttack(id, enemy, *attack, tick, m_events);
            return;
        }
        if (enemy.phase > 0 && (forgot || !within(enemy.quarry, enemy.home, bossLeash))) {
            enemy.quarry = enemy.home;
        } else if (forgot) {
            strikePose(enemy, Pose::Resting, tick);
            enemy.route.clear();
            return;
        }
        if (speed > 0) {
            m_crowd.pursue(id, enemy, speed + speed * std::max(enemy.phase - 1, 0) / 4);
        }
    }

    static void turnTowards(Enemy& enemy, Bearing wanted) {
        const int clockwise = (wanted - enemy.facing) & (bearingSteps - 1);
        if (clockwise != 0) {
            enemy.facing = (enemy.facing + (clockwise <= bearingSteps / 2 ? 1 : -1)) & (bearingSteps - 1);
        }
    }

    void looseBolts(const Enemy& enemy, Vec here) {
        const Move& move = moveOf(enemy.attack);
        for (int index = 0; index < move.bolts; ++index) {
            m_bolts.emplace_back(here, Bolt{enemy.kind, boltBearing(move, enemy.facing, index), move.boltSpeed,
                                            move.damage, boltRangePixels * pixelUnits / move.boltSpeed});
        }
    }

    void letFly(const Enemy& enemy, Vec& here) {
        looseBolts(enemy, here);
        if (enemy.attack == Attack::Blink) {
            here = slide(m_mask, CollisionDisc(m_world.tuning.bodyRadiusPixels), enemy.home, blinkFromHome(enemy));
        }
        for (int index = 0; enemy.attack == Attack::Summon && index < summonedAtOnce; ++index) {
            const Vec out = alongBearing(enemy.facing + index * bearingSteps / summonedAtOnce, 3 * tileUnits / 2);
            m_summoned.push_back(slide(m_mask, CollisionDisc(m_world.tuning.bodyRadiusPixels), here, out));
        }
        leaveWeb(enemy, here);
    }

    void leaveWeb(const Enemy& enemy, Vec here) {
        if (enemy.attack == Attack::Lunge) {
            m_webs.push_back(Thing::rounded(here)); // Just where a client is told, since it predicts the slowing.
        }
    }

    /// A dash stops at a wall, and does not slide along it, so it keeps to the lane of its warning.
    void strike(Enemy& enemy, Vec& here) {
        const Move& move = moveOf(enemy.attack);
        const Vec step = alongBearing(enemy.facing, move.dashSpeed);
        if (step != Vec{}) {
            const Vec slid = slide(m_mask, CollisionDisc(m_world.tuning.bodyRadiusPixels), here, step);
            here = within(slid, here + step, move.dashSpeed / 8) ? slid : here;
        }
        if (move.repeatTicks > 0 && (m_world.tick - enemy.posedAt) % move.repeatTicks == 0) {
            enemy.facing = (enemy.facing + 1) & (bearingSteps - 1);
            looseBolts(enemy, here);
        }
        for (const auto& [seat, position] : m_players) {
            const std::uint64_t bit = std::uint64_t{1} << seat;
            if ((enemy.struck & bit) == 0 && reaches(enemy, here, position)) {
                enemy.struck |= bit;
                hurt(m_world, seat, move.damage, m_events);
                if (m_knockback != nullptr) {
                    m_knockback(m_world, seat, withLength(position - here, move.dashSpeed / 2) + step / 2);
                }
            }
        }
    }

    bool reaches(const Enemy& enemy, Vec here, Vec player) const {
        const Move& move = moveOf(enemy.attack);
        for (int index = 0; index < move.beams; ++index) {
            if (inBeam(m_mask, here, boltBearing(move, enemy.facing, index), player)) {
                return true;
            }
        }
        return move.reachPixels > 0 && within(player, here, move.reachPixels * pixelUnits) &&
               rayArrives(m_mask, pixelOf(here), pixelOf(player));
    }

    void addWhatWasMade() {
        for (const auto& [position, bolt] : m_bolts) {
            if (m_world.table<Bolt>().size() < mostBolts) {
                spawn(m_world, {0, position}, bolt);
            }
        }
        for (const Vec position : m_webs) {
            if (m_world.table<Web>().size() < mostWebs) {
                spawn(m_world, {0, position}, Web{m_world.tick + webTicks});
            }
        }
        for (const Vec position : m_summoned) {
            const auto summoned = std::ranges::count(m_world.table<Enemy>(), summonedPack,
                                                     [](const auto& row) { return row.component.pack; });
            if (summoned < mostSummoned && m_world.table<Enemy>().size() < mostEnemies) {
                spawnEnemy(m_world, kind::crawler, position, summonedPack);
            }
        }
    }

    World& m_world;
    Events& m_events;
    Knockback m_knockback;
    const PixelMask& m_mask;
    Crowd m_crowd;
    std::vector<Claimant> m_players;
    std::vector<Claimant> m_gunfire;
    std::map<int, Vec> m_alarms; ///< By pack.
    std::vector<std::pair<Vec, Bolt>> m_bolts;
    std::vector<Vec> m_webs;
    std::vector<Vec> m_summoned;
};

} // namespace

EntityId spawnEnemy(World& world, ThingKind kind, Vec position, int pack) {
    const Species& species = speciesOf(kind);
    const int health =
        species.health + species.healthPerPlayer * std::max(static_cast<int>(world.walkers.size()) - 1, 0);
    const EntityId id = spawn(
        world, {0, position},
        Enemy{
            .kind = kind, .health = health, .fullHealth = health, .pack = pack, .home = position, .quarry = position});
    world.table<PositionHistory>().set(id, PositionHistory::standingAt(position));
    return id;
}

void wakeBoss(World& world, EntityId id, Events& events) {
    Enemy& boss = world.table<Enemy>().at(id);
    boss.phase = 1;
    beginAttack(id, boss, Attack::Roar, world.tick, events);
}

std::vector<EntityId> runEnemies(World& world, Events& events, Knockback knockback) {
    despawnIf<Enemy>(world, [&](EntityId id, const Enemy& enemy) {
        const bool gone = enemy.pose == Pose::Dying && world.tick >= enemy.posedAt + enemy.poseTicks;
        if (gone) {
            world.table<PositionHistory>().erase(id);
        }
        return gone;
    });
    searchRoutes(world);
    return EnemyTurn(world, events, knockback).run();
}

} // namespace mazerace
