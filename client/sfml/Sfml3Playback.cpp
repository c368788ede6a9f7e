// miniaudio changes a volume in one step, which clicks, and its placing of sounds halves the stereo ones. So a Fader
// does both jobs instead.
#include "client/sfml/Playback.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <tuple>
#include <vector>

namespace mazerace::client::sfml {

struct Fader {
    std::atomic<float> gain = 1;
    std::atomic<float> left = 1;
    std::atomic<float> right = 1;

    // Only the sound thread touches these.
    std::array<float, 2> levels{};
    bool sounding = false;

    void apply(const float* input, float* output, unsigned frames, unsigned channels) {
        constexpr float mostPerFrame = 1.0F / 512;
        const std::array<float, 2> wanted{gain * left, gain * right};
        levels = sounding ? levels : wanted; // A sound starts at its own level, and not at that of the last.
        sounding = frames > 0;
        for (unsigned frame = 0; frame < frames; ++frame) {
            for (std::size_t side = 0; side < levels.size(); ++side) {
                levels[side] += std::clamp(wanted[side] - levels[side], -mostPerFrame, mostPerFrame);
            }
            for (unsigned channel = 0; channel < channels; ++channel) {
                *output++ = *input++ * levels[channel % 2];
            }
        }
    }
};

namespace {

/// The sound thread shares it, since that runs on until the base class is destroyed.
std::shared_ptr<Fader> attachFader(sf::SoundSource& source) {
    auto fader = std::make_shared<Fader>();
    source.setSpatializationEnabled(false);
    source.setEffectProcessor(
        [fader](const float* input, unsigned& taken, float* output, unsigned& given, unsigned channels) {
            taken = given = std::min(taken, given);
            fader->apply(input, output, given, channels);
        });
    return fader;
}

const sf::SoundBuffer& emptyBuffer() {
    static const sf::SoundBuffer buffer;
    return buffer;
}

} // namespace

void load(sf::SoundBuffer& buffer, std::span<const std::int16_t> samples, unsigned channels, unsigned rate) {
    using Channel = sf::SoundChannel;
    const auto speakers =
        channels == 1 ? std::vector{Channel::Mono} : std::vector{Channel::FrontLeft, Channel::FrontRight};
    std::ignore = buffer.loadFromSamples(samples.data(), samples.size(), channels, rate, speakers);
}

Sound::Sound() : sf::Sound(emptyBuffer()), m_fader(attachFader(*this)) {}

void Sound::loop() {
    setLooping(true);
}

void Sound::setGain(float gain) {
    m_fader->gain = gain;
}

// Close to the levels that OpenAL gives a pair of speakers.
void Sound::place(float pan) {
    const bool mono = getBuffer().getChannelCount() == 1;
    m_fader->left = mono ? 0.6F - 0.35F * pan : 1;
    m_fader->right = mono ? 0.6F + 0.35F * pan : 1;
}

Music::Music() : m_fader(attachFader(*this)) {}

void Music::loop() {
    setLooping(true);
}

void Music::setGain(float gain) {
    m_fader->gain = gain;
}

} // namespace mazerace::client::sfml
