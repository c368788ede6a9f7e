// Plays effects and tunes on the sound device, through SFML. It decides only how loud they may be.
#pragma once

#include "client/audio/Audio.hpp"
#include "client/audio/Director.hpp"
#include "client/audio/Levels.hpp"
#include "client/audio/Rack.hpp"

#include <SFML/Audio/Music.hpp>
#include <SFML/Audio/Sound.hpp>

namespace mazerace::client {

class Mixer {
public:
    /// Null if there is no sound device.
    static std::unique_ptr<Mixer> open(Library library);

    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer();

    void setVolumes(const Volumes& volumes);
    void follow(const Directions& directions, float elapsedSeconds);
    void play(const Play& play);
    std::optional<Error> takeFault() { return m_rack.takeFault(); }

private:
    struct Voice {
        sf::Sound sound;
        Play play;
        bool waiting = false; ///< Set up, but not to start until there is room for it in the mix.
        bool cutShort = false;

        bool busy() const { return waiting || sound.getStatus() == sf::Sound::Playing; }
    };

    /// It never stops, since starting in mid-wave would click.
    struct Loop {
        sf::Sound sound;
        float gain = 0;
    };

    explicit Mixer(Library library);

    void prepare(const Play& play);
    float peakAhead(const Voice& voice);
    void balance(float elapsedSeconds);

    Rack m_rack; ///< It outlives what plays from it.
    std::array<sf::Music, tuneNames.size()> m_tunes;
    std::array<Voice, 48> m_voices;
    std::array<Loop, Thrusters::most> m_thrusters;

    std::array<bool, tuneNames.size()> m_tunesPlaying{};
    CrossFade m_fade;
    Headroom m_headroom;
    Volumes m_volumes;
};

} // namespace mazerace::client
