// The effects and tunes that exist, with their files' names. How loud each is, is in the file itself.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <string_view>

namespace mazerace::client {

/// In the order of effectFiles.
enum class Effect {
    Coin,
    Quota,
    Charge,
    Teleport,
    SpikesWarning,
    Spikes,
    Stun,
    Step1,
    Step2,
    Step3,
    Step4,
    RivalFinish,
    RivalQuota,
    RivalTeleport,
    Countdown,
    Go,
    Hurry,
    Finish,
    TimeUp,
    Lights,
    Podium,
    MenuMove,
    MenuAccept,
    MenuBack,
    MenuError,
    MenuChat,
    MenuJoined,

    Pistol,
    Scattergun,
    Lance,
    PelletWall,
    PelletEnemy,
    BoltEnd,

    Hurt,
    Heal,
    Heartbeat,
    Fall,
    Restart,
    Web,
    Crystal,
    Heart,
    WeaponFound,
    Ammo,
    Upgrade,
    Switch,
    Drop,
    NoRoom,
    Bank,
    EndingBanked,
    EndingSpent,

    CrawlerWake,
    CrawlerWarning,
    CrawlerStrike,
    CrawlerHurt,
    CrawlerDeath,
    SpiderWake,
    SpiderWarning,
    SpiderStrike,
    SpiderHurt,
    SpiderDeath,
    TurretWake,
    TurretWarning,
    TurretStrike,
    TurretHurt,
    TurretDeath,

    BeastWake,
    BeastWarning,
    BeastChargeWarning,
    BeastSlamWarning,
    BeastVolleyWarning,
    BeastCharge,
    BeastSlam,
    BeastVolley,
    BeastRing,
    BeastSummon,
    BeastRoar,
    BeastHurt,
    BeastDeath,
    GuardianWoke,
    GuardianFell,

    Skitter1,
    Skitter2,
    Skitter3,
    Rumble,
};

/// What an effect competes with when a fight is crowded, most important first. A Throng applies it.
enum class Rank { Always, Warning, Blow, Detail };

struct EffectFile {
    Effect effect;
    std::string_view name;
    Rank rank = Rank::Always;
    float loudSeconds = 0; ///< How long it takes up a place of its rank.
};

constexpr auto effectFiles = std::to_array<EffectFile>({
    {Effect::Coin, "coin"},
    {Effect::Quota, "quota"},
    {Effect::Charge, "charge"},
    {Effect::Teleport, "teleport"},
    {Effect::SpikesWarning, "spikes-warning"},
    {Effect::Spikes, "spikes"},
    {Effect::Stun, "stun"},
    {Effect::Step1, "step-1"},
    {Effect::Step2, "step-2"},
    {Effect::Step3, "step-3"},
    {Effect::Step4, "step-4"},
    {Effect::RivalFinish, "rival-finish"},
    {Effect::RivalQuota, "rival-quota"},
    {Effect::RivalTeleport, "rival-teleport"},
    {Effect::Countdown, "countdown"},
    {Effect::Go, "go"},
    {Effect::Hurry, "hurry"},
    {Effect::Finish, "finish"},
    {Effect::TimeUp, "time-up"},
    {Effect::Lights, "lights"},
    {Effect::Podium, "podium"},
    {Effect::MenuMove, "menu-move"},
    {Effect::MenuAccept, "menu-accept"},
    {Effect::MenuBack, "menu-back"},
    {Effect::MenuError, "menu-error"},
    {Effect::MenuChat, "menu-chat"},
    {Effect::MenuJoined, "menu-joined"},

    {Effect::Pistol, "pistol", Rank::Blow, 0.15F},
    {Effect::Scattergun, "scattergun", Rank::Blow, 0.3F},
    {Effect::Lance, "lance", Rank::Blow, 0.3F},
    {Effect::PelletWall, "pellet-wall", Rank::Detail, 0.1F},
    {Effect::PelletEnemy, "pellet-enemy", Rank::Detail, 0.1F},
    {Effect::BoltEnd, "bolt-end", Rank::Detail, 0.2F},

    {Effect::Hurt, "hurt", Rank::Blow, 0.25F},
    {Effect::Heal, "heal"},
    {Effect::Heartbeat, "heartbeat"},
    {Effect::Fall, "fall"},
    {Effect::Restart, "restart"},
    {Effect::Web, "web"},
    {Effect::Crystal, "crystal"},
    {Effect::Heart, "heart"},
    {Effect::WeaponFound, "weapon"},
    {Effect::Ammo, "ammo"},
    {Effect::Upgrade, "upgrade"},
    {Effect::Switch, "switch"},
    {Effect::Drop, "drop"},
    {Effect::NoRoom, "no-room"},
    {Effect::Bank, "bank"},
    {Effect::EndingBanked, "ending-banked"},
    {Effect::EndingSpent, "ending-spent"},

    {Effect::CrawlerWake, "crawler-wake", Rank::Blow, 0.35F},
    {Effect::CrawlerWarning, "crawler-warning", Rank::Warning, 0.4F},
    {Effect::CrawlerStrike, "crawler-strike", Rank::Blow, 0.15F},
    {Effect::CrawlerHurt, "crawler-hurt", Rank::Detail, 0.15F},
    {Effect::CrawlerDeath, "crawler-death", Rank::Blow, 0.3F},
    {Effect::SpiderWake, "spider-wake", Rank::Blow, 0.35F},
    {Effect::SpiderWarning, "spider-warning", Rank::Warning, 0.6F},
    {Effect::SpiderStrike, "spider-strike", Rank::Blow, 0.3F},
    {Effect::SpiderHurt, "spider-hurt", Rank::Detail, 0.15F},
    {Effect::SpiderDeath, "spider-death", Rank::Blow, 0.45F},
    {Effect::TurretWake, "turret-wake", Rank::Blow, 0.35F},
    {Effect::TurretWarning, "turret-warning", Rank::Warning, 0.65F},
    {Effect::TurretStrike, "turret-strike", Rank::Blow, 0.2F},
    {Effect::TurretHurt, "turret-hurt", Rank::Detail, 0.15F},
    {Effect::TurretDeath, "turret-death", Rank::Blow, 0.45F},

    {Effect::BeastWake, "beast-wake", Rank::Blow, 0.7F},
    {Effect::BeastWarning, "beast-warning", Rank::Warning, 0.5F},
    {Effect::BeastChargeWarning, "beast-charge-warning", Rank::Warning, 0.8F},
    {Effect::BeastSlamWarning, "beast-slam-warning", Rank::Warning, 0.8F},
    {Effect::BeastVolleyWarning, "beast-volley-warning", Rank::Warning, 0.7F},
    {Effect::BeastCharge, "beast-charge"},
    {Effect::BeastSlam, "beast-slam"},
    {Effect::BeastVolley, "beast-volley"},
    {Effect::BeastRing, "beast-ring"},
    {Effect::BeastSummon, "beast-summon"},
    {Effect::BeastRoar, "beast-roar"},
    {Effect::BeastHurt, "beast-hurt", Rank::Detail, 0.2F},
    {Effect::BeastDeath, "beast-death"},
    {Effect::GuardianWoke, "guardian-woke"},
    {Effect::GuardianFell, "guardian-fell"},

    {Effect::Skitter1, "skitter-1"},
    {Effect::Skitter2, "skitter-2"},
    {Effect::Skitter3, "skitter-3"},
    {Effect::Rumble, "rumble"},
});
static_assert(effectFiles.size() == static_cast<std::size_t>(Effect::Rumble) + 1);
static_assert(std::ranges::adjacent_find(effectFiles, std::greater_equal(), &EffectFile::effect) == effectFiles.end());

constexpr const EffectFile& fileOf(Effect effect) {
    return effectFiles.at(static_cast<std::size_t>(effect));
}

/// The themes' tunes in the themes' order, then a boss's and the title's.
constexpr auto tuneNames = std::to_array<std::string_view>(
    {"crypt", "ruin", "crystal", "ice", "ember", "temple", "geode", "deep", "beast", "title"});
constexpr std::size_t themeTunes = tuneNames.size() - 2;
constexpr std::size_t guardianTune = themeTunes;
constexpr std::size_t titleTune = themeTunes + 1;

/// One playing of an effect.
struct Play {
    Effect effect = Effect::Coin;
    float gain = 1;
    float pitch = 1; ///< 2 is an octave up.
    float pan = 0;   ///< From -1 on the left to 1 on the right. Only a mono file can be panned.
};

} // namespace mazerace::client
