// A sound effect and how to play it, as plain data. How loud it is at a gain of 1 is in the file itself.
#pragma once

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <string_view>

namespace mazerace::client {

struct Sound {
    /// What it competes with in a crowd, most important first. A VoiceLimiter applies it.
    enum class Priority { Always, Warning, Blow, Detail };

    std::string_view file; ///< In assets/sounds, without ".ogg". It tells one sound from another. Empty is silence.
    float gain = 1;
    float pitch = 1; ///< 2 is an octave up.
    float pan = 0;   ///< From -1 on the left to 1 on the right. Only a mono file can be panned.
    Priority priority = Priority::Always;
    int voices = 3;         ///< How many of it may sound at once.
    float voiceSeconds = 0; ///< How long it takes up a voice.
    float duckSeconds = 0;  ///< How long the music is turned down for it.
    bool held = false;      ///< It is cut short when the state that began it ends.

    static constexpr Sound warning(std::string_view file, float seconds, float pitch = 1) {
        return {.file = file, .pitch = pitch, .priority = Priority::Warning, .voiceSeconds = seconds};
    }
    static constexpr Sound blow(std::string_view file, float seconds) {
        return {.file = file, .priority = Priority::Blow, .voiceSeconds = seconds};
    }
    static constexpr Sound detail(std::string_view file, float seconds) {
        return {.file = file, .priority = Priority::Detail, .voiceSeconds = seconds};
    }
    static constexpr Sound jingle(std::string_view file) { return {.file = file, .duckSeconds = 1.8F}; }
    static constexpr Sound fanfare(std::string_view file) { return {.file = file, .duckSeconds = 4}; }

    constexpr Sound scaled(float factor) const {
        Sound sound = *this;
        sound.gain *= factor;
        return sound;
    }

    /// For what a crowd does: it sounds at most once in this time.
    constexpr Sound throttled(float seconds = 0.5F) const {
        Sound sound = *this;
        sound.voices = 1;
        sound.voiceSeconds = seconds;
        return sound;
    }
};

/// The pitch of one note of a phrase, which is given in semitones. Beyond either end it stays at that end's.
inline float pitchOfNote(int note, std::initializer_list<float> phrase) {
    return std::exp2(std::data(phrase)[std::clamp(note, 0, static_cast<int>(phrase.size()) - 1)] / 12);
}

} // namespace mazerace::client
