#include "client/features/combat/CombatScene.hpp"
#include "client/features/combat/CombatSounds.hpp"
#include "client/features/flight/FlightSounds.hpp"
#include "client/features/pickups/PickupSounds.hpp"
#include "client/modes/spelunk/DoorContact.hpp"
#include "client/modes/spelunk/SpelunkClient.hpp"
#include "common/features/combat/Health.hpp"

#include <ranges>

namespace mazerace::client {
namespace {

constexpr Sound artifactSound = Sound::jingle("artifact");
constexpr Sound lockedDoorSound{"door-locked"};
constexpr std::string_view bossTune = "sentinel";

/// The keycards go from G to A and C, whose fifths are in every tune's key too. The last prize is the artifact.
void raiseWithEachPrize(Sound& sound, const SceneEvent& taken, AudioListener& listener) {
    if (taken.event.amount + 1 >= listener.stage().quota) {
        sound = artifactSound.scaled(sound.gain);
    } else {
        sound.pitch = pitchOfNote(taken.event.amount, {0, 2, 5});
    }
}

void playLockedDoors(AudioListener& listener) {
    for (const SceneEvent& bounce : listener.events | std::views::filter(&SceneEvent::self)) {
        for (const SceneThing& door : listener.scene->things) {
            if (bouncedOff(bounce, door) && !Door::from(door.thing).opensWith(listener.scene->coins)) {
                listener.play(lockedDoorSound);
            }
        }
    }
}

/// The audience sees every boss, so only those with a racer near them count.
bool isBossFaced(const SceneEnemy& enemy, const AudioListener& listener) {
    const auto faces = [&](const ShownRacer& shown) {
        return shown.inMaze && pixelsApart(shown.racer.feet, enemy.feet) < 9 * tilePixels;
    };
    return isBoss(enemy.kind) &&
           (listener.scene != nullptr || std::ranges::any_of(listener.spectatorScene->racers, faces));
}

/// It outlasts a dive behind a pillar, but not the boss.
SoundSource bossMusic() {
    const auto update = [secondsLeft = 0.0F](AudioListener& listener) mutable {
        constexpr float holdSeconds = 6;
        bool fights = false;
        bool dies = false;
        for (const SceneEnemy& enemy : combatSceneOf(listener.things(0)).enemies) {
            if (isBossFaced(enemy, listener)) {
                dies = dies || enemy.pose == Pose::Dying;
                fights = fights || (enemy.pose != Pose::Dying && enemy.phase > 0);
            }
        }
        secondsLeft = dies ? 0 : secondsLeft - listener.elapsedSeconds;
        secondsLeft = fights ? holdSeconds : secondsLeft;
        listener.tune = secondsLeft > 0 ? bossTune : listener.tune;
    };
    return {update, {}, bossTune};
}

} // namespace

// A repair has no sound: it comes with a prize, whose jingle it would muddy.
const ModeSounds& spelunkSounds() {
    constexpr Sound keycard{"keycard"};
    constexpr Sound watched = keycard.scaled(0.7F).throttled(coinThrottleSeconds);
    constexpr Sound door{"door-open"};
    constexpr Sound wreck{"ship-wreck"};
    constexpr FighterSounds shipSounds{.hurt = Sound::blow("ship-hurt", 0.25F),
                                       .lowHealth = {"ship-alarm"},
                                       .fall = wreck,
                                       .restart = {"ship-restart"},
                                       .exit = Sound::jingle("escape"),
                                       .unseen = {{{"hum-1"}, {"hum-2"}, {"hum-3"}}},
                                       .unseenHuge = {"throb"}};
    static const ModeSounds sounds =
        pickupSounds(false)
            .add(flightSounds())
            .add(combatSounds(shipSounds))
            .add({.events = {{event::coinTaken, keycard, {}, watched, raiseWithEachPrize},
                             {event::quotaMet, artifactSound, rivalQuotaSound, rivalQuotaSound.throttled()},
                             {event::checkpoint, door, {}, door.scaled(AudioListener::audienceGain)},
                             {event::fell, {}, wreck.scaled(0.6F)}},
                  .sources = {{playLockedDoors, {lockedDoorSound}}, bossMusic()},
                  .endings = {{"escaped", Sound::fanfare("ending-escaped")}}});
    return sounds;
}

} // namespace mazerace::client
