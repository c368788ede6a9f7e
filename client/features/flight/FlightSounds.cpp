#include "client/features/flight/FlightSounds.hpp"

#include "client/features/flight/ShipScene.hpp"

namespace mazerace::client {
namespace {

constexpr Sound thrusterSound{"thruster"};

/// The harder, the louder and the deeper. The own comes from the wall's side.
void shapeBounceSound(Sound& sound, const SceneEvent& bounce, AudioListener& /*listener*/) {
    const SceneShip ship = sceneShipOf(ShipLook::ofBounce(bounce.event.amount));
    sound.gain *= ship.bumpForce;
    sound.pitch = 1.25F - 0.35F * ship.bumpForce;
    sound.pan = bounce.self ? 0.7F * std::cos(ship.toWall) : 0;
}

/// A player hears the own ship in full and the rivals from their places, and the audience the leading ships.
void playThrusters(AudioListener& listener) {
    constexpr float rivalGain = 0.45F;
    constexpr float watchedGain = 0.5F;
    constexpr float pitchAtRest = 0.8F;
    constexpr float pitchAtTopSpeed = 1.35F;
    const Scene* scene = listener.scene;
    const int speed = (scene != nullptr ? scene->traits : listener.spectatorScene->traits)->tuning.speed;
    const float topSpeed = static_cast<float>(std::max(speed, 1)) * ticksPerSecond / pixelUnits;
    const auto play = [&](const SceneRacer& ship, std::optional<Sound> sound) {
        if (sound && listener.playedSeconds > 0 && ShipLook::ofRival(ship.detail).thrusting && !ship.stunned) {
            sound->pitch =
                std::lerp(pitchAtRest, pitchAtTopSpeed, std::min(pixelsApart(ship.velocity, {}) / topSpeed, 1.0F));
            listener.loops.push_back({ship.livery, *sound, pitchAtRest});
        }
    };
    if (scene != nullptr) {
        play(scene->self, thrusterSound);
        for (const SceneRacer& rival : scene->rivals) {
            play(rival, listener.inLight(thrusterSound.scaled(rivalGain), rival.feet));
        }
        return;
    }
    for (const ShownRacer& shown : listener.spectatorScene->racers) {
        if (shown.inMaze) {
            play(shown.racer, thrusterSound.scaled(watchedGain / static_cast<float>(listener.loops.size() + 1)));
        }
    }
}

} // namespace

ModeSounds flightSounds() {
    constexpr Sound bounce = Sound::detail("bounce", 0.2F);
    return {.events = {{event::bounced, bounce, bounce.scaled(0.7F), bounce.scaled(0.7F), shapeBounceSound}},
            .sources = {{playThrusters, {thrusterSound}}}};
}

} // namespace mazerace::client
