#include "client/features/combat/CombatSounds.hpp"

#include "client/features/combat/CombatScene.hpp"
#include "client/features/pickups/PickupSounds.hpp"

#include <random>
#include <set>
#include <utility>

namespace mazerace::client {
namespace {

struct EnemySounds {
    ThingKind kind;
    Sound wake;
    Sound hurt;
    Sound death;
    bool machineBoss = false; ///< It has no throat to roar with, so it sounds a klaxon, and then its waking.
};

constexpr auto enemySounds = std::to_array<EnemySounds>({
    {kind::crawler, Sound::blow("crawler-wake", 0.35F), Sound::detail("crawler-hurt", 0.15F),
     Sound::blow("crawler-death", 0.3F)},
    {kind::spider, Sound::blow("spider-wake", 0.35F), Sound::detail("spider-hurt", 0.15F),
     Sound::blow("spider-death", 0.45F)},
    {kind::turret, Sound::blow("turret-wake", 0.35F), Sound::detail("turret-hurt", 0.15F),
     Sound::blow("turret-death", 0.45F)},
    {kind::beast, Sound::blow("beast-wake", 0.7F), Sound::detail("beast-hurt", 0.2F), {"beast-death"}},
    {kind::drone, Sound::blow("drone-wake", 0.25F), Sound::detail("drone-hurt", 0.12F),
     Sound::blow("drone-death", 0.4F)},
    {kind::scarab, Sound::blow("scarab-wake", 0.9F), Sound::detail("scarab-hurt", 0.12F), {"scarab-death"}, true},
    {kind::watcher, Sound::blow("watcher-wake", 0.9F), Sound::detail("watcher-hurt", 0.12F), {"watcher-death"}, true},
    {kind::pharaoh, Sound::blow("pharaoh-wake", 0.9F), Sound::detail("pharaoh-hurt", 0.12F), {"pharaoh-death"}, true},
});
static_assert(enemySounds.size() == bestiary.size());

struct AttackSounds {
    Attack attack;
    Sound warning;
    Sound strike;
};

constexpr auto attackSounds = std::to_array<AttackSounds>({
    {Attack::Bite, Sound::warning("crawler-warning", 0.4F), Sound::blow("crawler-strike", 0.15F)},
    {Attack::Lunge, Sound::warning("spider-warning", 0.6F), Sound::blow("spider-strike", 0.3F)},
    {Attack::Bolt, Sound::warning("turret-warning", 0.65F), Sound::blow("turret-strike", 0.2F)},
    {Attack::Charge, Sound::warning("beast-charge-warning", 0.8F), {"beast-charge"}},
    {Attack::Slam, Sound::warning("beast-slam-warning", 0.8F), {"beast-slam"}},
    {Attack::Volley, Sound::warning("beast-volley-warning", 0.7F), {"beast-volley"}},
    {Attack::Ring, Sound::warning("beast-volley-warning", 0.7F, 0.75F), {"beast-ring"}},
    {Attack::Summon, Sound::warning("beast-warning", 0.5F, 0.75F), {"beast-summon"}},
    {Attack::Roar, Sound::warning("beast-warning", 0.5F), {"beast-roar"}},
    {Attack::Zap, Sound::warning("drone-warning", 0.5F), Sound::blow("drone-strike", 0.2F)},
    {Attack::Ram, Sound::warning("scarab-ram-warning", 0.85F), {"scarab-ram"}},
    {Attack::Burst, Sound::warning("scarab-burst-warning", 0.7F), {"scarab-burst"}},
    {Attack::Fan, Sound::warning("watcher-fan-warning", 0.65F), {"watcher-fan"}},
    {Attack::Spiral, Sound::warning("watcher-spiral-warning", 0.8F), {"watcher-spiral"}},
    {Attack::Blink, Sound::warning("pharaoh-blink-warning", 0.5F), {"pharaoh-blink"}},
    {Attack::Beam, Sound::warning("pharaoh-beam-warning", 0.8F), {"pharaoh-beam"}},
    {Attack::Trident, Sound::warning("pharaoh-trident-warning", 0.9F), {"pharaoh-trident"}},
    {Attack::Star, Sound::warning("pharaoh-star-warning", 1), {"pharaoh-star"}},
});
static_assert(attackSounds.size() == moves.size());

/// By Weapon.
constexpr std::array gunSounds{Sound::blow("pistol", 0.15F), Sound::blow("scattergun", 0.3F),
                               Sound::blow("lance", 0.3F), Sound::blow("blaster", 0.12F)};
static_assert(gunSounds.size() == weaponCount);

constexpr Sound pelletOnWallSound = Sound::detail("pellet-wall", 0.1F);
constexpr Sound pelletOnEnemySound = Sound::detail("pellet-enemy", 0.1F);

/// A pellet stops just short of the wall, and its end is rounded on the way here.
bool endsAtWall(const SceneShot& pellet, const KnownMaze* maze) {
    constexpr std::array<Pixel, 4> corners{{{-3, -3}, {3, -3}, {-3, 3}, {3, 3}}};
    const Pixel end{static_cast<int>(std::floor(pellet.to.x)), static_cast<int>(std::floor(pellet.to.y))};
    return maze != nullptr && std::ranges::any_of(corners, [&](Pixel off) { return maze->mask().solid(end + off); });
}

/// The shot's pellets tell which gun it was, and what it hit. Those of the shot before may still show.
void soundGunAndPellets(Sound& sound, const SceneEvent& fired, AudioListener& listener) {
    std::vector<SceneShot> pellets = combatSceneOf(listener.things(fired.maze)).shots;
    std::erase_if(pellets, [&](const SceneShot& pellet) { return pellet.seat != fired.event.seat; });
    const auto latest = std::ranges::min_element(pellets, {}, &SceneShot::age);
    sound = pellets.empty() ? Sound{} : gunSounds.at(static_cast<std::size_t>(latest->weapon)).scaled(sound.gain);
    for (const SceneShot& pellet : pellets) {
        if (pellet.age == latest->age && (pellet.hit || endsAtWall(pellet, listener.walls(fired.maze)))) {
            listener.playAt(pellet.hit ? pelletOnEnemySound : pelletOnWallSound, pellet.to);
        }
    }
}

/// A player is not told of a wind-up that began out of sight, but must be warned on coming upon it.
SoundSource lateWarningSounds() {
    return {[known = std::set<EntityId>()](AudioListener& listener) mutable {
        if (listener.scene == nullptr) {
            return;
        }
        const std::set<EntityId> before = std::exchange(known, {});
        for (const SceneEnemy& enemy : combatSceneOf(listener.scene->things).enemies) {
            known.insert(enemy.id);
            if (enemy.pose == Pose::Warning && enemy.attack != Attack::Roar && !before.contains(enemy.id)) {
                listener.playAt(std::ranges::find(attackSounds, enemy.attack, &AttackSounds::attack)->warning,
                                enemy.feet);
            }
        }
    }};
}

SoundSource lowHealthSounds(const Sound& beat) {
    const auto update = [beat, untilBeat = 0.0F](AudioListener& listener) mutable {
        constexpr float lowShare = 0.3F;
        constexpr float slowestSeconds = 1.1F;
        constexpr float fastestSeconds = 0.6F;
        if (listener.scene == nullptr || listener.playedSeconds == 0 || listener.scene->self.stunned) {
            return;
        }
        const View& view = listener.scene->view;
        const auto health = static_cast<float>(view.own.read<Fighter>().health);
        const float low = lowShare * static_cast<float>(CombatTuning::of(view.tuning).fullHealth);
        untilBeat -= listener.playedSeconds;
        if (health > 0 && health <= low && untilBeat <= 0) {
            listener.play(beat);
            untilBeat = std::lerp(fastestSeconds, slowestSeconds, health / low);
        }
    };
    return {update, {beat}};
}

/// The clue for the ear: now and then, a noise from the direction of enemies that are out of sight. Two speakers tell
/// only left from right, so what is up the screen is pitched higher, and what is down it lower.
class UnseenEnemyNoises {
public:
    explicit UnseenEnemyNoises(const FighterSounds& sounds) : m_ordinary(sounds.unseen), m_huge(sounds.unseenHuge) {}

    void operator()(AudioListener& listener) {
        if (listener.scene == nullptr || listener.playedSeconds == 0 || listener.scene->self.stunned) {
            return;
        }
        for (float& waited : m_waited) {
            waited += listener.playedSeconds;
        }
        m_sinceOrdinary += listener.playedSeconds;
        m_untilHuge -= listener.playedSeconds;
        const auto noises = listener.scene->view.own.read<Noises>();
        playOrdinary(noises, listener);
        for (int direction = 0; direction < Noises::directions; ++direction) {
            if (m_untilHuge <= 0 && noises.levelAt(direction) == Noises::Level::Huge) {
                listener.play(from(direction, m_huge));
                m_untilHuge = hugeGapSeconds;
            }
        }
    }

private:
    static constexpr float nearGapSeconds = 0.8F;
    static constexpr float farGapSeconds = 1.8F;
    static constexpr float hugeGapSeconds = 3.5F;
    static constexpr float farGain = 0.45F;
    static constexpr float nearUrgency = 3; // So many turns for each of a far direction's.

    static Sound from(int direction, Sound sound) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(direction) / Noises::directions;
        sound.pitch = std::exp2(-std::sin(angle) / 3);
        sound.pan = 0.9F * std::cos(angle);
        return sound;
    }

    void playOrdinary(Noises noises, AudioListener& listener) {
        int chosen = 0;
        float strongestClaim = 0;
        float gap = farGapSeconds;
        for (int direction = 0; direction < Noises::directions; ++direction) {
            float claim = m_waited.at(static_cast<std::size_t>(direction));
            if (noises.levelAt(direction) == Noises::Level::Near) {
                claim *= nearUrgency;
                gap = nearGapSeconds;
            } else if (noises.levelAt(direction) != Noises::Level::Far) {
                continue;
            }
            if (claim > strongestClaim) {
                strongestClaim = claim;
                chosen = direction;
            }
        }
        if (strongestClaim == 0 || m_sinceOrdinary < gap * m_hesitation) {
            return;
        }
        m_last = (m_last + 1 + m_variety() % (m_ordinary.size() - 1)) % m_ordinary.size();
        const float gain = noises.levelAt(chosen) == Noises::Level::Near ? 1 : farGain;
        listener.play(from(chosen, m_ordinary.at(m_last).scaled(gain)));
        m_waited.at(static_cast<std::size_t>(chosen)) = 0;
        m_sinceOrdinary = 0;
        m_hesitation = 1 + static_cast<float>(m_variety() % 70) / 100;
    }

    std::array<Sound, 3> m_ordinary;
    Sound m_huge;
    std::array<float, Noises::directions> m_waited{}; ///< Seconds since each direction had its turn.
    float m_sinceOrdinary = 0;
    float m_hesitation = 1; ///< Stretches the next gap, so that there is no beat.
    float m_untilHuge = 0;
    std::size_t m_last = 0;
    std::minstd_rand m_variety;
};

} // namespace

ModeSounds combatSounds(const FighterSounds& fighter) {
    EventSound shot{event::fired, gunSounds[0], gunSounds[0].scaled(0.7F), gunSounds[0].scaled(0.7F),
                    soundGunAndPellets};
    shot.extras = {pelletOnWallSound, pelletOnEnemySound};
    std::ranges::copy(gunSounds, std::back_inserter(shot.extras));
    ModeSounds sounds{.events = {shot,
                                 {event::hurt, fighter.hurt, {}, fighter.hurt.scaled(AudioListener::audienceGain)},
                                 {event::stunned, fighter.fall, {}, fighter.fall.scaled(0.5F).throttled()},
                                 {event::respawned, fighter.restart},
                                 {event::finished, fighter.exit, rivalFinishSound, fighter.exit.throttled()}},
                      .sources = {lateWarningSounds(),
                                  lowHealthSounds(fighter.lowHealth),
                                  {UnseenEnemyNoises(fighter),
                                   {fighter.unseen[0], fighter.unseen[1], fighter.unseen[2], fighter.unseenHuge}}}};

    const auto add = [&](EventKind kind, const Sound& sound, std::optional<int> amount,
                         std::optional<ThingKind> subject) {
        sounds.events.push_back({kind, {}, sound, sound.scaled(AudioListener::audienceGain), nullptr, amount, subject});
    };
    for (const auto& [attack, warning, strike] : attackSounds) {
        add(event::enemyWarned, warning, static_cast<int>(attack), {});
        add(event::enemyStruck, strike, static_cast<int>(attack), {});
    }
    for (const EnemySounds& enemy : enemySounds) {
        add(event::enemyWoke, enemy.wake, {}, enemy.kind);
        add(event::enemyHurt, enemy.hurt, {}, enemy.kind);
        add(event::enemyDied, enemy.death, {}, enemy.kind);
        if (enemy.machineBoss) {
            add(event::enemyWarned, Sound::warning("klaxon", 0.5F), static_cast<int>(Attack::Roar), enemy.kind);
            add(event::enemyStruck, enemy.wake, static_cast<int>(Attack::Roar), enemy.kind);
        }
    }
    add(event::enemyHurt, Sound::detail("armour", 0.12F), 1, {});
    add(event::boltEnded, Sound::detail("bolt-end", 0.2F), {}, {});
    return sounds;
}

} // namespace mazerace::client
