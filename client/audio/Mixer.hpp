// Plays effects and tunes on the sound device, through SFML. It decides only how loud they may be.
#pragma once

#include "client/audio/Audio.hpp"
#include "client/audio/GameplaySounds.hpp"
#include "client/audio/MixLevels.hpp"
#include "client/audio/SoundCache.hpp"
#include "client/sfml/Playback.hpp"

namespace mazerace::client {

class Mixer {
public:
    /// Null if there is no sound device.
    static std::unique_ptr<Mixer> open(const SoundFiles& files);

    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer();

    void setVolumes(const Volumes& volumes);
    void follow(const AudioFrame& frame, float elapsedSeconds);
    void play(const Sound& play);
    std::optional<Error> takeFault() { return m_cache.takeFault(); }

private:
    struct Voice {
        sfml::Sound sound;
        Sound play;
        bool waiting = false; ///< Set up, but not to start until there is room for it in the mix.
        bool cutShort = false;

        bool busy() const { return waiting || sound.getStatus() == sf::Sound::Status::Playing; }
    };

    struct Tune {
        sfml::Music music;
        bool playing = false;
    };

    explicit Mixer(const SoundFiles& files);

    void prepare(const Sound& play);
    void followLoop(std::size_t index, const Sound& play);
    float peakAhead(const Voice& voice);
    void balance(float elapsedSeconds);

    SoundCache m_cache; ///< It outlives what plays from it.
    std::map<std::string_view, Tune> m_tunes;
    std::array<Voice, 48> m_voices;
    std::array<Voice, LoopFader::voices>
        m_loops; ///< Once begun they never stop, since starting in mid-wave would click.

    CrossFade m_fade;
    Headroom m_headroom;
    Volumes m_volumes;
};

} // namespace mazerace::client
