#include "client/audio/Voicing.hpp"

#include <bit>
#include <cmath>

namespace mazerace::client {
namespace {

struct SpeciesVoice {
    ThingKind kind;
    Effect wakes;
    Effect hurts;
    Effect dies;
};

constexpr auto speciesVoices = std::to_array<SpeciesVoice>({
    {kind::crawler, Effect::CrawlerWake, Effect::CrawlerHurt, Effect::CrawlerDeath},
    {kind::spider, Effect::SpiderWake, Effect::SpiderHurt, Effect::SpiderDeath},
    {kind::turret, Effect::TurretWake, Effect::TurretHurt, Effect::TurretDeath},
    {kind::beast, Effect::BeastWake, Effect::BeastHurt, Effect::BeastDeath},
    {kind::drone, Effect::DroneWake, Effect::DroneHurt, Effect::DroneDeath},
    {kind::scarab, Effect::ScarabWake, Effect::ScarabHurt, Effect::ScarabDeath},
    {kind::watcher, Effect::WatcherWake, Effect::WatcherHurt, Effect::WatcherDeath},
    {kind::pharaoh, Effect::PharaohWake, Effect::PharaohHurt, Effect::PharaohDeath},
});
static_assert(speciesVoices.size() == bestiary.size());

struct AttackVoice {
    Attack kind;
    Effect warns;
    Effect strikes;
    float warningPitch = 1;
};

constexpr auto attackVoices = std::to_array<AttackVoice>({
    {Attack::Bite, Effect::CrawlerWarning, Effect::CrawlerStrike},
    {Attack::Lunge, Effect::SpiderWarning, Effect::SpiderStrike},
    {Attack::Bolt, Effect::TurretWarning, Effect::TurretStrike},
    {Attack::Charge, Effect::BeastChargeWarning, Effect::BeastCharge},
    {Attack::Slam, Effect::BeastSlamWarning, Effect::BeastSlam},
    {Attack::Volley, Effect::BeastVolleyWarning, Effect::BeastVolley},
    {Attack::Ring, Effect::BeastVolleyWarning, Effect::BeastRing, 0.75F},
    {Attack::Summon, Effect::BeastWarning, Effect::BeastSummon, 0.75F},
    {Attack::Roar, Effect::BeastWarning, Effect::BeastRoar},
    {Attack::Zap, Effect::DroneWarning, Effect::DroneStrike},
    {Attack::Ram, Effect::ScarabRamWarning, Effect::ScarabRam},
    {Attack::Burst, Effect::ScarabBurstWarning, Effect::ScarabBurst},
    {Attack::Fan, Effect::WatcherFanWarning, Effect::WatcherFan},
    {Attack::Spiral, Effect::WatcherSpiralWarning, Effect::WatcherSpiral},
    {Attack::Blink, Effect::PharaohBlinkWarning, Effect::PharaohBlink},
    {Attack::Beam, Effect::PharaohBeamWarning, Effect::PharaohBeam},
    {Attack::Trident, Effect::PharaohTridentWarning, Effect::PharaohTrident},
    {Attack::Star, Effect::PharaohStarWarning, Effect::PharaohStar},
});
static_assert(attackVoices.size() == moves.size());

template <typename Kind>
struct PlainVoice {
    Kind kind;
    Effect effect;
};

constexpr auto weaponVoices = std::to_array<PlainVoice<Weapon>>({
    {Weapon::Pistol, Effect::Pistol},
    {Weapon::Scattergun, Effect::Scattergun},
    {Weapon::Lance, Effect::Lance},
    {Weapon::Blaster, Effect::Blaster},
});
static_assert(weaponVoices.size() == weaponCount);

constexpr auto plainVoices = std::to_array<PlainVoice<Incident::Kind>>({
    {Incident::Kind::BoltEnded, Effect::BoltEnd},
    {Incident::Kind::Hurt, Effect::Hurt},
    {Incident::Kind::Healed, Effect::Heal},
    {Incident::Kind::Restarted, Effect::Restart},
    {Incident::Kind::TookHeart, Effect::Heart},
    {Incident::Kind::TookWeapon, Effect::WeaponFound},
    {Incident::Kind::MadeAmmo, Effect::Ammo},
    {Incident::Kind::Upgraded, Effect::Upgrade},
    {Incident::Kind::Switched, Effect::Switch},
    {Incident::Kind::Dropped, Effect::Drop},
    {Incident::Kind::NoRoom, Effect::NoRoom},
    {Incident::Kind::DoorPassed, Effect::DoorOpen},
    {Incident::Kind::DoorRefused, Effect::DoorLocked},
    {Incident::Kind::GuardianWoke, Effect::GuardianWoke},
    {Incident::Kind::GuardianFell, Effect::GuardianFell},
    {Incident::Kind::OrbEaten, Effect::Orb},
    {Incident::Kind::MazeCleared, Effect::MazeCleared},
});

template <typename Row, std::size_t size>
std::optional<Play> lookUp(const std::array<Row, size>& table, decltype(Row::kind) kind, Effect Row::* column) {
    for (const Row& row : table) {
        if (row.kind == kind) {
            return Play{row.*column};
        }
    }
    return std::nullopt;
}

std::optional<Play> warningOf(Attack attack) {
    for (const AttackVoice& voice : attackVoices) {
        if (voice.kind == attack) {
            return Play{.effect = voice.warns, .pitch = voice.warningPitch};
        }
    }
    return std::nullopt;
}

/// It has no throat, so it sounds a klaxon, and then its waking.
bool isMachinesRoar(const Incident& incident) {
    return incident.attack == Attack::Roar && isMachineBoss(incident.subject);
}

/// The harder, the louder and the deeper.
Play knockOf(const Incident& bounce) {
    return {.effect = Effect::Bounce, .gain = bounce.force, .pitch = 1.25F - 0.35F * bounce.force};
}

/// Higher with each doubling of the bonus. The file holds G and D, which stay in key at these steps.
Play gulpOf(const Incident& eaten) {
    constexpr std::array semitones{0, 2, 5, 7};
    const auto doublings = std::bit_width(static_cast<unsigned>(std::clamp(eaten.amount / 200, 1, 8))) - 1;
    return {.effect = Effect::GhostEaten, .pitch = raisedBy(semitones.at(static_cast<std::size_t>(doublings)))};
}

/// A pellet stops just short of the wall, and its end is rounded on the way here.
bool touchesWall(Spot spot, const KnownMaze& maze) {
    constexpr std::array<Pixel, 4> corners{{{-3, -3}, {3, -3}, {-3, 3}, {3, 3}}};
    const auto x = static_cast<int>(std::floor(spot.x));
    const auto y = static_cast<int>(std::floor(spot.y));
    return std::ranges::any_of(corners, [&](Pixel corner) { return maze.mask().solid({x + corner.x, y + corner.y}); });
}

std::optional<Play> landingOf(const Incident& pellet, const KnownMaze* maze) {
    if (pellet.amount > 0) {
        return Play{Effect::PelletEnemy};
    }
    if (maze != nullptr && touchesWall(pellet.where, *maze)) {
        return Play{Effect::PelletWall};
    }
    return std::nullopt;
}

} // namespace

std::optional<Play> voiceOf(const Incident& incident, const KnownMaze* maze) {
    switch (incident.kind) {
    case Incident::Kind::Fired:
        return lookUp(weaponVoices, incident.weapon, &PlainVoice<Weapon>::effect);
    case Incident::Kind::Landed:
        return landingOf(incident, maze);
    case Incident::Kind::EnemyWoke:
        return lookUp(speciesVoices, incident.subject, &SpeciesVoice::wakes);
    case Incident::Kind::EnemyHurt:
        return incident.glanced ? Play{Effect::Armour} : lookUp(speciesVoices, incident.subject, &SpeciesVoice::hurts);
    case Incident::Kind::EnemyDied:
        return lookUp(speciesVoices, incident.subject, &SpeciesVoice::dies);
    case Incident::Kind::EnemyWarned:
        return isMachinesRoar(incident) ? Play{Effect::Klaxon} : warningOf(incident.attack);
    case Incident::Kind::EnemyStruck:
        return isMachinesRoar(incident) ? lookUp(speciesVoices, incident.subject, &SpeciesVoice::wakes)
                                        : lookUp(attackVoices, incident.attack, &AttackVoice::strikes);
    case Incident::Kind::Bounced:
        return knockOf(incident);
    case Incident::Kind::GhostEaten:
        return gulpOf(incident);
    default:
        return lookUp(plainVoices, incident.kind, &PlainVoice<Incident::Kind>::effect);
    }
}

} // namespace mazerace::client
