#include "client/features/combat/CombatSounds.hpp"
#include "client/features/pickups/PickupSounds.hpp"
#include "client/modes/expedition/ExpeditionClient.hpp"
#include "common/features/combat/Components.hpp"
#include "common/modes/expedition/Inventory.hpp"

namespace mazerace::client {
namespace {

constexpr std::string_view guardianTune = "beast";

/// A level holds too many for the pitch to keep rising, so it goes round one octave.
void raiseWithEachCrystal(Sound& sound, const SceneEvent& taken, Listener& listener) {
    constexpr int notes = 5;
    sound.pitch = coinPitch((listener.coinsOf(taken.event.seat) + notes - 1) % notes, taken.event.seat, listener);
}

bool wadesThroughWeb(const Scene& scene) {
    const View& view = scene.view;
    return !scene.self.stunned && std::ranges::any_of(view.things, [&](const Thing& thing) {
        return thing.kind == kind::web && view.tick < thing.detail &&
               within(thing.position, view.position, CombatTuning::of(view.tuning).webRadius);
    });
}

bool standsOnItemWithNoRoom(const Scene& scene) {
    const View& view = scene.view;
    return std::ranges::any_of(view.things, [&](const Thing& thing) {
        return isItem(thing.kind) && within(thing.position, view.position, view.tuning.pickupRadius) &&
               !expedition::canTake(view.own.read<Fighter>(), thing.kind);
    });
}

void playGuardianTune(Listener& listener) {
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
                  .states = {{{"web"}, wadesThroughWeb, 0.3F}, {{"no-room"}, standsOnItemWithNoRoom}},
                  .sources = {{playGuardianTune, {}, guardianTune}},
                  .endings = {{"banked", Sound::fanfare("ending-banked")}, {"spent", Sound::fanfare("ending-spent")}}});
    return sounds;
}

} // namespace mazerace::client
