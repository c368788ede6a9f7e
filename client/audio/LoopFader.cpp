#include "client/audio/LoopFader.hpp"

namespace mazerace::client {
namespace {

// In each of these a value goes about two thirds of its way.
constexpr float swellSeconds = 0.08F;
constexpr float dyingSeconds = 0.16F;
constexpr float glideSeconds = 0.12F;

constexpr float inaudibleGain = 0.005F;

} // namespace

LoopFader::Loops LoopFader::fade(std::vector<SoundLoop> wanted, float elapsedSeconds) {
    const auto ease = [&](float& value, float target, float seconds) {
        value = std::lerp(target, value, std::exp(-elapsedSeconds / seconds));
    };
    // Half of the voices are left over, so that a newcomer seldom waits for another to die away.
    std::ranges::stable_sort(wanted, std::greater(), [](const SoundLoop& loop) { return loop.sound.gain; });
    wanted.resize(std::min(wanted.size(), voices / 2));

    for (auto& [id, sound, idlePitch] : m_voices) {
        Sound target{.gain = 0, .pitch = idlePitch, .pan = sound.pan};
        if (const auto own = std::ranges::find(wanted, id, &SoundLoop::id); own != wanted.end() && sound.gain > 0) {
            target = own->sound;
            wanted.erase(own);
        }
        ease(sound.gain, target.gain, target.gain > sound.gain ? swellSeconds : dyingSeconds);
        ease(sound.pitch, target.pitch, target.gain > 0 ? glideSeconds : 3 * dyingSeconds);
        ease(sound.pan, target.pan, glideSeconds);
        sound.gain = sound.gain < inaudibleGain && target.gain == 0 ? 0 : sound.gain;
    }
    for (SoundLoop& voice : m_voices) {
        if (voice.sound.gain == 0 && !wanted.empty()) {
            voice = wanted.front();
            voice.sound.gain = 0;
            ease(voice.sound.gain, wanted.front().sound.gain, swellSeconds);
            wanted.erase(wanted.begin());
        }
    }

    Loops loops;
    std::ranges::transform(m_voices, loops.begin(), &SoundLoop::sound);
    return loops;
}

} // namespace mazerace::client
