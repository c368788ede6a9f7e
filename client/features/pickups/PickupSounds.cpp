#include "client/features/pickups/PickupSounds.hpp"

#include "client/audio/Footsteps.hpp"
#include "common/features/pickups/Pickups.hpp"

namespace mazerace::client {
namespace {

constexpr Sound finishSound = Sound::jingle("finish");

void raiseWithEachCoin(Sound& sound, const SceneEvent& taken, AudioListener& listener) {
    sound.pitch = coinPitch(listener.coinsOf(taken.event.seat) - 1, taken.event.seat, listener);
}

void cheerTheWinner(Sound& sound, const SceneEvent& finish, AudioListener& listener) {
    const SpectatorScene* spectatorScene = listener.spectatorScene;
    if (spectatorScene != nullptr && !spectatorScene->racers.empty() &&
        spectatorScene->racers.front().seat == finish.event.seat) {
        sound = finishSound.throttled();
    }
}

bool spikesRattle(const Thing& spikes, const View& view) {
    return spikeCycle(Spikes::from(spikes), view.tuning, view.tick) > view.tuning.spikePeriodTicks - ticksPerSecond / 2;
}

bool spikesSpring(const Thing& spikes, const View& view) {
    return raisedAt(Spikes::from(spikes), view.tuning, view.tick);
}

bool chargesTeleporter(const Scene& scene) {
    return scene.teleportCharge > 0 && scene.phase == Scene::Phase::Racing;
}

} // namespace

float coinPitch(int note, Seat seat, const AudioListener& listener) {
    const float bySeat = seat % 2 == 0 ? 1 : 0.75F;
    return listener.scene != nullptr ? pitchOfNote(note, {-7, -5, -3, 0, 2, 5, 7, 9, 12}) : bySeat;
}

ModeSounds pickupSounds(bool onFoot) {
    constexpr Sound coin{"coin"};
    constexpr Sound stun{"stun"};
    constexpr Sound rivalTeleport{"rival-teleport"};
    return {
        .events = {{event::coinTaken, coin, {}, coin.scaled(0.35F).throttled(coinThrottleSeconds), raiseWithEachCoin},
                   {event::quotaMet, {"quota"}, rivalQuotaSound, rivalQuotaSound.throttled()},
                   {event::teleported, {"teleport"}, rivalTeleport, rivalTeleport.throttled()},
                   {event::stunned, stun, {}, stun.scaled(0.5F).throttled()},
                   {event::finished, finishSound, rivalFinishSound, rivalFinishSound.throttled(), cheerTheWinner}},
        .things = {{kind::spikes, {"spikes-warning"}, spikesRattle}, {kind::spikes, {"spikes"}, spikesSpring}},
        .states = {{{.file = "charge", .held = true}, chargesTeleporter}},
        .sources = onFoot ? std::vector{footsteps()} : std::vector<SoundSource>{}};
}

} // namespace mazerace::client
