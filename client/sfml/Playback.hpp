// What differs between SFML 2, which plays sound through OpenAL, and SFML 3, which plays it through miniaudio. Each has
// a source file, and they sound alike. A change of gain or pan is eased over a few milliseconds, so it does not click.
#pragma once

#include <SFML/Audio/Music.hpp>
#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>

#include <cstdint>
#include <memory>
#include <span>

namespace mazerace::client::sfml {

/// Of one channel, or of two that take turns.
void load(sf::SoundBuffer& buffer, std::span<const std::int16_t> samples, unsigned channels, unsigned rate);

struct Fader; ///< Only SFML 3 needs one.

class Sound : public sf::Sound {
public:
    Sound();

    void loop();
    /// From 0 to 1.
    void setGain(float gain);
    /// From -1 on the left to 1 on the right, once it has its buffer. A stereo sound stays as it is.
    void place(float pan);

private:
    std::shared_ptr<Fader> m_fader;
};

class Music : public sf::Music {
public:
    Music();

    void loop();
    void setGain(float gain);

private:
    std::shared_ptr<Fader> m_fader;
};

} // namespace mazerace::client::sfml
