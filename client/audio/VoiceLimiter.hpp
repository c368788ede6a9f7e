// Thins a crowd of sounds to what an ear can follow. Each priority has voices of its own, so that nothing can keep a
// warning out, and the rest is played more softly while a warning sounds.
#pragma once

#include "client/audio/Sound.hpp"

#include <random>
#include <vector>

namespace mazerace::client {

class VoiceLimiter {
public:
    /// How many of each priority may sound at once.
    struct Limits {
        int warnings = 0;
        int blows = 0;
        int details = 0;
    };

    /// Call it for every frame. It adds to `plays` those that there is a voice for, choosing the loudest.
    void admit(std::vector<Sound> wanted, Limits limits, float elapsedSeconds, std::vector<Sound>& plays);

    /// Never quite the same pitch twice, except for a warning, which has to be recognised, and for music.
    Sound varied(Sound sound);

private:
    struct Voice : Sound {
        float age = 0; ///< Seconds.
    };

    bool hasVoiceFor(const Sound& sound, Limits limits) const;

    std::vector<Voice> m_voices;
    std::minstd_rand m_variety;
};

} // namespace mazerace::client
