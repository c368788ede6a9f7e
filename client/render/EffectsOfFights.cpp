#include "client/render/Effects.hpp"
#include "client/render/Missiles.hpp"

namespace mazerace::client {

void Effects::react(const Incident& incident, const Fray& fray, const Viewing& viewing) {
    using enum Incident::Kind;
    const Float2 feet = real(incident.where);
    const Float2 body = feet + Float2(0, -4);
    switch (incident.kind) {
    case Fired:
        jolt(incident.self && (incident.weapon == Weapon::Scattergun || incident.weapon == Weapon::Lance) ? 0.11F : 0);
        break;
    case Hurt:
        m_debris.burst(body, {dangerColour, 2, 70, -160, 0.5F, 1.4F}, 12);
        jolt(0.25F);
        break;
    case Healed:
        m_sparks.burst(body, {heartColour, 9, 8, 90, 0.9F, 1.3F}, 26);
        m_ripples.push_back({feet, heartColour, 20, 0.6F});
        break;
    case Restarted:
        m_sparks.burst(body, {shieldColour, 20, -55, 20, 1}, 36);
        m_ripples.push_back({feet, shieldColour, 36, 1});
        break;
    case TookHeart:
        m_sparks.burst(body, {heartColour, 2, 55, 30, 0.6F}, 16);
        break;
    case TookWeapon:
    case Upgraded:
        m_sparks.burst(body, {weaponColour(incident.weapon), 4, 85, 60, 0.9F}, 34);
        m_ripples.push_back({feet, coinColour, 28, 0.6F});
        break;
    case MadeAmmo:
        m_sparks.burst(body, {crystalColour, 18, -75, 0, 0.5F}, 22);
        break;
    case DoorPassed:
        celebrate(feet, cardColour(incident.amount));
        break;
    case DoorRefused:
        m_sparks.burst(feet, {cardColour(incident.amount), 2, 90, 0, 0.5F, 1.3F}, 18);
        m_ripples.push_back({feet, cardColour(incident.amount), 20, 0.4F});
        break;
    case GuardianWoke:
    case GuardianFell:
        jolt(0.6F);
        break;
    case OrbEaten:
    case MazeCleared:
        reactToHaunting(incident, fray);
        break;
    case GhostEaten:
        if (incident.self || viewing.lit(feet) > 0.2F) {
            reactToHaunting(incident, fray);
        }
        break;
    default:
        if (viewing.lit(feet) > 0.2F) {
            reactInSight(incident, fray, viewing);
        }
    }
}

void Effects::reactInSight(const Incident& incident, const Fray& fray, const Viewing& viewing) {
    using enum Incident::Kind;
    const Float2 feet = real(incident.where);
    const EnemyLook& look = enemyLookOf(incident.subject);
    const Float2 body = feet + (incident.kind == Landed ? liftOf(incident.weapon) : liftOf(incident.subject));
    const sf::Color debris = solidColour(look.debris);
    const sf::Color light = boltColour(incident.subject, fray);
    switch (incident.kind) {
    case Landed:
        if (incident.amount == 0 || !ricochet(feet, fray)) {
            m_sparks.burst(body, {weaponColour(incident.weapon), 0, 65, -60, 0.3F}, incident.amount > 0 ? 7 : 3);
        }
        break;
    case Bounced:
        bounce(incident);
        break;
    case BoltEnded:
        m_sparks.burst(body, {light, 1, 55, 0, 0.4F}, 9);
        break;
    case EnemyHurt:
        m_debris.burst(body, {debris, 2, 65, -150, 0.45F, 1.3F}, incident.glanced ? 0 : 5);
        break;
    case EnemyDied:
        if (look.overhead) {
            explode(feet, 32, debris);
            break;
        }
        m_debris.burst(body, {debris, 3, 85, -150, 0.65F, 1.7F}, 18);
        m_sparks.burst(body, {paler(debris, 0.4F), 2, 70, 0, viewing.steady ? 0.2F : 0.4F}, 12);
        break;
    case EnemyStruck:
        reactToStrike(incident, light);
        break;
    default:
        break;
    }
}

void Effects::reactToStrike(const Incident& incident, sf::Color light) {
    const Float2 feet = real(incident.where);
    const EnemyLook& look = enemyLookOf(incident.subject);
    if (!look.hovers) {
        m_dust.burst(feet, {{255, 236, 208, 90}, 3 * look.shadow, 25 * look.shadow, 10, 0.5F, 2},
                     rounded(6 * look.shadow));
    }
    if (const Move& move = moveOf(incident.attack); look.boss() && move.bolts == 0 && move.dashSpeed == 0) {
        const bool lands = move.reachPixels > 0;
        m_ripples.push_back({feet, light, lands ? real(move.reachPixels) : 70, lands ? 0.45F : 0.8F});
        m_sparks.burst(feet, {light, 14, 110, 0, 0.5F, 1.3F}, 40);
        if (incident.attack != Attack::Blink) {
            jolt(lands ? 0.45F : 0.3F);
        }
    }
}

} // namespace mazerace::client
