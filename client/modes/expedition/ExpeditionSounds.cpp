#include "client/features/combat/CombatSounds.hpp"
#include "client/features/pickups/PickupSounds.hpp"
#include "client/modes/expedition/ExpeditionClient.hpp"
#include "client/modes/expedition/ItemUnderPlayer.hpp"

namespace mazerace::client {
namespace {

constexpr std::string_view guardianTune = "beast";

/// A level holds too many for the pitch to keep rising, so it goes round one octave.
void raiseWithEachCrystal(Sound& sound, const SceneEvent& taken, AudioListener& listener) {
    constexpr int notes = 5;
    sound.pitch = coinPitch((listener.coinsOf(taken.event.seat) + notes - 1) % notes, taken.event.seat, listener);
}

void playGuardianTune(AudioListener& listener) {
    listener.tune = Guardian::of(listener.stage()).awake() ? guardianTune : listener.tune;
}

} // namespace

const ModeSounds& expeditionSounds() {
    constexpr Sound crystal{"crystal"};
    constexpr Sound watched = crystal.scaled(0.35F).throttled(coinThrottleSeconds);
    constexpr Sound guardianWoke = Sound::jingle("guardian-woke");
    constexpr Sound guardianFell = Sound::jingle("guardian-fell");
    constexpr FighterSounds explorerSounds{.hurt = Sound::blow("hurt", 0.25F),
                                           .lowHealth = {"heartbeat"},
                                           .fall = {"fall"},
                                           .restart = {"restart"},
                                           .exit = Sound::jingle("bank"),
                                           .unseen = {{{"skitter-1"}, {"skitter-2"}, {"skitter-3"}}},
                                           .unseenHuge = {"rumble"}};
    static const ModeSounds sounds =
        pickupSounds()
            .add(combatSounds(explorerSounds))
            .add({.events = {{event::coinTaken, crystal, {}, watched, raiseWithEachCrystal},
                             {event::healed, {"heal"}},
                             {event::itemTaken, {"weapon"}},
                             {.kind = event::itemTaken, .own = {"heart"}, .amount = kind::heart},
                             {event::itemDropped, {"drop"}},
                             {event::weaponSwitched, {"switch"}},
                             {event::ammoMade, {"ammo"}},
                             {event::weaponUpgraded, {"upgrade"}},
                             {event::guardianWoke, {}, guardianWoke, guardianWoke},
                             {event::guardianFell, {}, guardianFell, guardianFell}},
                  .states = {{{"web"},
                              [](const Scene& scene) { return !scene.self.stunned && standsInWeb(scene.view); },
                              0.3F},
                             {{"no-room"}, [](const Scene& scene) { return itemWithNoRoom(scene.view).has_value(); }}},
                  .sources = {{playGuardianTune, {}, guardianTune}},
                  .endings = {{"banked", Sound::fanfare("ending-banked")}, {"spent", Sound::fanfare("ending-spent")}}});
    return sounds;
}

} // namespace mazerace::client
