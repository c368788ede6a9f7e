#include "client/audio/VoiceLimiter.hpp"

#include <array>
#include <limits>
#include <tuple>

namespace mazerace::client {
namespace {

// Two of one sound that are closer than both of these are heard as one, twice as loud.
constexpr float twinSeconds = 0.06F;
constexpr float twinPan = 0.6F;

constexpr float gainUnderWarning = 0.6F;

} // namespace

void VoiceLimiter::admit(std::vector<Sound> wanted, Limits limits, float elapsedSeconds, std::vector<Sound>& plays) {
    using enum Sound::Priority;
    for (Voice& voice : m_voices) {
        voice.age += elapsedSeconds;
    }
    std::erase_if(m_voices, [](const Voice& voice) { return voice.age >= std::max(twinSeconds, voice.voiceSeconds); });

    std::ranges::stable_sort(wanted, {}, [](const Sound& sound) { return std::tuple(sound.priority, -sound.gain); });
    for (Sound sound : wanted) {
        if (sound.file.empty() || !hasVoiceFor(sound, limits)) {
            continue;
        }
        sound.gain /= std::sqrt(static_cast<float>(1 + std::ranges::count(m_voices, sound.file, &Sound::file)));
        if (sound.priority > Warning && std::ranges::count(m_voices, Warning, &Sound::priority) > 0) {
            sound.gain *= gainUnderWarning;
        }
        m_voices.push_back({sound});
        plays.push_back(varied(sound));
    }
}

Sound VoiceLimiter::varied(Sound sound) {
    if (sound.priority > Sound::Priority::Warning) {
        sound.pitch *= 0.95F + static_cast<float>(m_variety() % 11) / 100;
    }
    return sound;
}

bool VoiceLimiter::hasVoiceFor(const Sound& sound, Limits limits) const {
    const auto isTwin = [&](const Voice& other) {
        return other.file == sound.file && other.age < twinSeconds && std::abs(other.pan - sound.pan) < twinPan;
    };
    const std::array byPriority{std::numeric_limits<int>::max(), limits.warnings, limits.blows, limits.details};
    return std::ranges::count(m_voices, sound.file, &Sound::file) < sound.voices &&
           std::ranges::none_of(m_voices, isTwin) &&
           std::ranges::count(m_voices, sound.priority, &Sound::priority) <
               byPriority.at(static_cast<std::size_t>(sound.priority));
}

} // namespace mazerace::client
