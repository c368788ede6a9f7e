#include "client/core/Witness.hpp"

#include <algorithm>
#include <cmath>

namespace mazerace::client {
namespace {

using Incidents = std::vector<Incident>;

template <typename Row>
const Row* rowWithId(const std::vector<Row>& rows, int id) {
    const auto found = std::ranges::find(rows, id, &Row::id);
    return found != rows.end() ? &*found : nullptr;
}

void noticeShots(const Fray& before, const Fray& now, Incidents& incidents) {
    std::optional<Seat> lastSeat;
    for (const SceneShot& shot : now.shots) {
        if (rowWithId(before.shots, shot.id) != nullptr) {
            continue;
        }
        if (std::exchange(lastSeat, shot.seat) != shot.seat) {
            incidents.push_back(
                {.kind = Incident::Kind::Fired, .where = shot.from, .self = shot.self, .weapon = shot.weapon});
        }
        incidents.push_back({.kind = Incident::Kind::Landed,
                             .where = shot.to,
                             .self = shot.self,
                             .weapon = shot.weapon,
                             .amount = shot.hit ? 1 : 0});
    }
    for (const SceneBolt& bolt : before.bolts) {
        if (rowWithId(now.bolts, bolt.id) == nullptr) {
            incidents.push_back({.kind = Incident::Kind::BoltEnded, .where = bolt.centre, .subject = bolt.source});
        }
    }
}

/// One that has only just come into sight has no `was`, but its warning must still be given.
void noticeEnemy(const SceneEnemy* was, const SceneEnemy& enemy, Incidents& incidents) {
    const auto tell = [&](bool happened, Incident::Kind kind) {
        if (happened) {
            incidents.push_back(
                {.kind = kind, .where = enemy.feet, .subject = enemy.kind, .id = enemy.id, .attack = enemy.attack});
        }
    };
    const auto began = [&](Pose pose) { return enemy.pose == pose && (was == nullptr || was->pose != pose); };
    tell(began(Pose::Warning), Incident::Kind::EnemyWarned);
    if (was != nullptr) {
        tell(was->pose == Pose::Resting && enemy.pose == Pose::Hunting, Incident::Kind::EnemyWoke);
        tell(was->pose == Pose::Warning && (enemy.pose == Pose::Striking || enemy.pose == Pose::Recovering),
             Incident::Kind::EnemyStruck);
        if (was->hits != enemy.hits && enemy.pose != Pose::Dying) {
            tell(true, Incident::Kind::EnemyHurt);
            incidents.back().glanced = speciesOf(enemy.kind).armourIn(enemy.pose) > 0;
        }
        tell(began(Pose::Dying), Incident::Kind::EnemyDied);
    }
}

void noticeFighter(const SceneFighter& before, const Scene& scene, Incidents& incidents) {
    using Kind = Incident::Kind;
    const Fighter& was = before.state;
    const Fighter& now = scene.fighter->state;
    const auto tell = [&](bool happened, Kind kind, ThingKind subject = kind::crystal, int amount = 0) {
        if (happened) {
            incidents.push_back({.kind = kind,
                                 .where = scene.self.feet,
                                 .self = true,
                                 .subject = subject,
                                 .weapon = now.gun.weapon,
                                 .amount = amount});
        }
        return happened;
    };
    const auto gained = [&](ThingKind item) { return now.kit.countOf(item) - was.kit.countOf(item); };
    tell(now.health < was.health, Kind::Hurt, kind::heart, was.health - now.health);
    tell(now.health > was.health, was.health == 0 ? Kind::Restarted : Kind::Healed, kind::heart,
         now.health - was.health);
    tell(gained(kind::heart) > 0, Kind::TookHeart, kind::heart);
    bool armed = false;
    for (const ThingKind weapon : {kind::scattergun, kind::lance}) {
        armed = tell(gained(weapon) > 0, Kind::TookWeapon, weapon) || armed;
        tell(gained(weapon) < 0, Kind::Dropped, weapon);
    }
    tell(now.gun.weapon != was.gun.weapon && !armed, Kind::Switched);
    const bool spent = now.kit.spent > was.kit.spent;
    tell(spent, now.kit.grades != was.kit.grades ? Kind::Upgraded : Kind::MadeAmmo);
    tell(gained(kind::crystal) < 0 && !spent && now.kit.banked == was.kit.banked, Kind::Dropped);
    tell(gained(kind::heart) < 0 && now.lastOrder.verb == verb::drop, Kind::Dropped, kind::heart);
    tell(scene.fighter->noRoomFor && !before.noRoomFor, Kind::NoRoom, scene.fighter->noRoomFor.value_or(kind::crystal));
}

void noticeGhosts(const Fray& before, const Fray& now, Incidents& incidents) {
    constexpr float longestCorrection = 0.5F;
    if (now.frightSecondsLeft > before.frightSecondsLeft + longestCorrection) {
        incidents.push_back({.kind = Incident::Kind::OrbEaten, .subject = kind::orb});
    }
    for (const SceneGhost& ghost : now.ghosts) {
        if (const SceneGhost* was = rowWithId(before.ghosts, ghost.id);
            was != nullptr && was->look.bonus == 0 && ghost.look.bonus > 0) {
            incidents.push_back({.kind = Incident::Kind::GhostEaten,
                                 .where = ghost.centre,
                                 .self = ghost.eatenBySelf,
                                 .subject = kind::ghost,
                                 .id = ghost.id,
                                 .amount = ghost.look.bonus * 100});
        }
    }
}

Incident bounceOf(const SceneRacer& racer, const SceneShip& ship) {
    constexpr float hullPixels = 6;
    return {
        .kind = Incident::Kind::Bounced,
        .where = {racer.feet.x + hullPixels * std::cos(ship.toWall), racer.feet.y + hullPixels * std::sin(ship.toWall)},
        .id = racer.livery,
        .angle = ship.toWall,
        .force = ship.bumpForce};
}

void noticeDoors(const SceneQuest& before, const Scene& scene, Incidents& incidents) {
    const auto own = std::ranges::find_if(
        incidents, [](const Incident& each) { return each.kind == Incident::Kind::Bounced && each.self; });
    const bool bounced = own != incidents.end();
    const Spot touched = bounced ? own->where : Spot{};
    for (const SceneObject& door : scene.objects) {
        if (door.kind != SceneObject::Kind::Door) {
            continue;
        }
        const Spot off{std::abs(touched.x - door.centre.x), std::abs(touched.y - door.centre.y)};
        const bool atBars = (door.upright ? off.x : off.y) < 2 * Door::halfThicknessPixels + 2 &&
                            (door.upright ? off.y : off.x) < door.radius;
        if (door.checkpoint && scene.quest->doorsPassed > before.doorsPassed) {
            incidents.push_back(
                {.kind = Incident::Kind::DoorPassed, .where = door.centre, .self = true, .amount = door.rank});
        } else if (bounced && atBars && !door.open) {
            incidents.push_back(
                {.kind = Incident::Kind::DoorRefused, .where = touched, .self = true, .amount = door.rank});
        }
    }
}

} // namespace

std::vector<Incident> Witness::notice(const Fray& fray, int cut, std::span<const SceneRacer> racers) {
    Incidents incidents;
    const std::map<int, int> bumps = std::exchange(m_bumps, {});
    for (const SceneRacer& racer : racers) {
        if (racer.ship) {
            m_bumps[racer.livery] = racer.ship->bumps;
            if (const auto was = bumps.find(racer.livery);
                m_cut == cut && was != bumps.end() && was->second != racer.ship->bumps) {
                incidents.push_back(bounceOf(racer, *racer.ship));
            }
        }
    }
    if (std::exchange(m_cut, cut) == cut) {
        noticeShots(m_fray, fray, incidents);
        noticeGhosts(m_fray, fray, incidents);
        for (const SceneEnemy& enemy : fray.enemies) {
            noticeEnemy(rowWithId(m_fray.enemies, enemy.id), enemy, incidents);
        }
    }
    m_fray = fray;
    return incidents;
}

std::vector<Incident> Witness::notice(const Scene& scene) {
    constexpr int mazesApart = 16;
    const int cut = scene.floorSerial * mazesApart + scene.mazeIndex;
    const bool follows = m_cut == cut;
    std::vector<SceneRacer> ships = scene.quest ? scene.rivals : std::vector<SceneRacer>{};
    ships.push_back(scene.self);
    Incidents incidents = notice(scene.fray, cut, ships);
    for (Incident& incident : incidents) {
        incident.self = incident.self || (incident.kind == Incident::Kind::Bounced && incident.id == scene.self.livery);
    }
    if (follows && m_quest && scene.quest) {
        noticeDoors(*m_quest, scene, incidents);
    }
    if (follows && m_fighter && scene.fighter) {
        noticeFighter(*m_fighter, scene, incidents);
    }
    if (follows && m_guardian.awake() != scene.guardian.awake()) {
        incidents.push_back(
            {.kind = scene.guardian.lives() ? Incident::Kind::GuardianWoke : Incident::Kind::GuardianFell,
             .where = scene.self.feet,
             .subject = kind::beast});
    }
    if (follows && m_haunt && scene.haunt && m_haunt->dotsLeft > 0 && scene.haunt->dotsLeft == 0) {
        incidents.push_back({.kind = Incident::Kind::MazeCleared, .where = scene.self.feet});
    }
    m_haunt = scene.haunt;
    m_fighter = scene.fighter;
    m_quest = scene.quest;
    m_guardian = scene.guardian;
    return incidents;
}

} // namespace mazerace::client
