#include "client/sfml/Playback.hpp"

#include <cmath>

namespace mazerace::client::sfml {

void load(sf::SoundBuffer& buffer, std::span<const std::int16_t> samples, unsigned channels, unsigned rate) {
    buffer.loadFromSamples(samples.data(), samples.size(), channels, rate);
}

Sound::Sound() = default;

void Sound::loop() {
    setLoop(true);
}

void Sound::setGain(float gain) {
    setVolume(100 * gain);
}

// On an arc in front of the listener, where 30 degrees is already all in one speaker.
void Sound::place(float pan) {
    const float angle = pan * 0.5F;
    setPosition(std::sin(angle), 0, -std::cos(angle));
}

Music::Music() = default;

void Music::loop() {
    setLoop(true);
}

void Music::setGain(float gain) {
    setVolume(100 * gain);
}

} // namespace mazerace::client::sfml
