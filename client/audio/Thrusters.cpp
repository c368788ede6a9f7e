#include "client/audio/Thrusters.hpp"

#include "client/audio/Surroundings.hpp"

#include <utility>

namespace mazerace::client {
namespace {

// In each of these a value goes about two thirds of its way.
constexpr float swellSeconds = 0.08F;
constexpr float dyingSeconds = 0.16F;
constexpr float glideSeconds = 0.12F;

constexpr float inaudibleThrust = 0.005F;
constexpr float rivalThrustGain = 0.45F;
constexpr float watchedThrustGain = 0.5F;
constexpr float pitchAtRest = 0.8F;
constexpr float pitchAtTopSpeed = 1.35F;

void ease(float& value, float target, float seconds, float elapsedSeconds) {
    value = std::lerp(target, value, std::exp(-elapsedSeconds / seconds));
}

} // namespace

void Thrusters::listen(const Scene& scene) {
    const bool running = std::exchange(m_secondsLeft, scene.secondsLeft) != scene.secondsLeft;
    if (!running || !scene.self.ship || scene.phase != Scene::Phase::Racing || scene.finished) {
        return;
    }
    want(scene.self, *scene.traits, {Effect::Thruster});
    for (const SceneRacer& rival : scene.rivals) {
        if (std::optional<Play> play = heardFrom(rival.feet, Effect::Thruster, scene)) {
            play->gain *= rivalThrustGain;
            want(rival, *scene.traits, *play);
        }
    }
}

void Thrusters::listen(const Showing& showing) {
    for (const ShownRacer& shown : showing.racers) {
        if (shown.inMaze && showing.phase == Scene::Phase::Racing && !showing.stalled) {
            const float gain = watchedThrustGain / static_cast<float>(m_wanted.size() + 1);
            want(shown.racer, *showing.traits, {.effect = Effect::Thruster, .gain = gain});
        }
    }
}

void Thrusters::want(const SceneRacer& racer, const ModeTraits& traits, Play play) {
    if (racer.ship && racer.ship->thrusting && !racer.stunned) {
        const float topSpeed = static_cast<float>(std::max(traits.tuning.speed, 1)) * ticksPerSecond / pixelUnits;
        play.pitch = std::lerp(pitchAtRest, pitchAtTopSpeed, std::min(apart(racer.velocity, {}) / topSpeed, 1.0F));
        m_wanted.push_back({racer.livery, play});
    }
}

Thrusters::Loops Thrusters::fade(float elapsedSeconds) {
    // Half of the places are left over, so that a newcomer seldom waits for another ship to die away.
    std::vector<Thrust> wanted = std::exchange(m_wanted, {});
    std::ranges::stable_sort(wanted, std::greater(), [](const Thrust& thrust) { return thrust.play.gain; });
    wanted.resize(std::min(wanted.size(), most / 2));

    for (Thrust& sounding : m_sounding) {
        Play& play = sounding.play;
        Play target{.gain = 0, .pitch = pitchAtRest, .pan = play.pan};
        if (const auto own = std::ranges::find(wanted, sounding.livery, &Thrust::livery);
            own != wanted.end() && play.gain > 0) {
            target = own->play;
            wanted.erase(own);
        }
        ease(play.gain, target.gain, target.gain > play.gain ? swellSeconds : dyingSeconds, elapsedSeconds);
        ease(play.pitch, target.pitch, target.gain > 0 ? glideSeconds : 3 * dyingSeconds, elapsedSeconds);
        ease(play.pan, target.pan, glideSeconds, elapsedSeconds);
        play.gain = play.gain < inaudibleThrust && target.gain == 0 ? 0 : play.gain;
    }
    for (Thrust& sounding : m_sounding) {
        if (sounding.play.gain == 0 && !wanted.empty()) {
            sounding = wanted.front();
            sounding.play.gain = 0;
            ease(sounding.play.gain, wanted.front().play.gain, swellSeconds, elapsedSeconds);
            wanted.erase(wanted.begin());
        }
    }

    Loops loops;
    std::ranges::transform(m_sounding, loops.begin(), &Thrust::play);
    return loops;
}

} // namespace mazerace::client
