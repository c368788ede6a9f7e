#include "client/audio/Voicing.hpp"

#include <cmath>

namespace mazerace::client {
namespace {

struct SpeciesVoice {
    Thing::Kind kind;
    Effect wakes;
    Effect hurts;
    Effect dies;
};

constexpr auto speciesVoices = std::to_array<SpeciesVoice>({
    {Thing::Kind::Crawler, Effect::CrawlerWake, Effect::CrawlerHurt, Effect::CrawlerDeath},
    {Thing::Kind::Spider, Effect::SpiderWake, Effect::SpiderHurt, Effect::SpiderDeath},
    {Thing::Kind::Turret, Effect::TurretWake, Effect::TurretHurt, Effect::TurretDeath},
    {Thing::Kind::Beast, Effect::BeastWake, Effect::BeastHurt, Effect::BeastDeath},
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
    {Incident::Kind::GuardianWoke, Effect::GuardianWoke},
    {Incident::Kind::GuardianFell, Effect::GuardianFell},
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
        return lookUp(speciesVoices, incident.subject, &SpeciesVoice::hurts);
    case Incident::Kind::EnemyDied:
        return lookUp(speciesVoices, incident.subject, &SpeciesVoice::dies);
    case Incident::Kind::EnemyWarned:
        return warningOf(incident.attack);
    case Incident::Kind::EnemyStruck:
        return lookUp(attackVoices, incident.attack, &AttackVoice::strikes);
    default:
        return lookUp(plainVoices, incident.kind, &PlainVoice<Incident::Kind>::effect);
    }
}

} // namespace mazerace::client
