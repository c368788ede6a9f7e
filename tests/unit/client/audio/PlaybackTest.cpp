#include "client/sfml/Playback.hpp"

#include "tests/support/Catch.hpp"

#include <SFML/System/Sleep.hpp>

#include <cmath>
#include <numbers>
#include <utility>
#include <vector>

namespace mazerace::client {
namespace {

constexpr unsigned toneRate = 44100;

/// A second at half of full scale. It starts and ends at zero, so it loops smoothly.
std::vector<std::int16_t> toneSamples(unsigned channels) {
    std::vector<std::int16_t> samples;
    for (unsigned index = 0; index < toneRate; ++index) {
        const double level = std::sin(2 * std::numbers::pi * 221 * index / toneRate);
        samples.insert(samples.end(), channels, static_cast<std::int16_t>(16384 * level));
    }
    return samples;
}

void playUntil(const sf::Sound& sound, float fromSeconds, float toSeconds) {
    const auto arrived = [&](float seconds) { return seconds >= fromSeconds && seconds < toSeconds; };
    while (!arrived(sound.getPlayingOffset().asSeconds())) {
        REQUIRE(sound.getStatus() == sf::Sound::Status::Playing);
        sf::sleep(sf::milliseconds(2));
    }
}

} // namespace

// Hidden, or it would play on real speakers. test_playback.py records it.
TEST_CASE("a looping tone is turned on and off at the left, the middle and the right, then in stereo", "[.playback]") {
    sf::SoundBuffer mono;
    sf::SoundBuffer stereo;
    sfml::load(mono, toneSamples(1), 1, toneRate);
    sfml::load(stereo, toneSamples(2), 2, toneRate);
    sfml::Sound sound;
    for (const auto& [buffer, pan] : {std::pair{&mono, -1.0F}, {&mono, 0.0F}, {&mono, 1.0F}, {&stereo, 1.0F}}) {
        sound.setBuffer(*buffer);
        sound.loop();
        sound.place(pan);
        sound.setGain(0);
        sound.play();
        playUntil(sound, 0.5F, 1);
        sound.setGain(0.5F);
        playUntil(sound, 0, 0.5F);
        sound.setGain(0);
        playUntil(sound, 0.5F, 1);
    }
}

} // namespace mazerace::client
