#include "client/audio/Mixer.hpp"

#include "client/audio/SfmlErrors.hpp"
#include "common/io/process/StderrSilencer.hpp"

#include <SFML/System/Sleep.hpp>

#include <algorithm>
#include <tuple>
#include <utility>

namespace mazerace::client {
namespace {

constexpr float cutShortSeconds = 0.04F;

/// Not a number counts as 0.
float sane(float volume) {
    return volume > 0 ? std::min(volume, 1.0F) : 0;
}

void aim(sfml::Sound& sound, const Sound& play) {
    sound.setPitch(play.pitch);
    sound.place(play.pan);
}

} // namespace

std::unique_ptr<Mixer> Mixer::open(const SoundFiles& files) {
    const io::StderrSilencer quiet; // OpenAL and ALSA report each device that they try.
    const SfmlErrors errors;

    // The first sound opens the device, and SFML tells of a failure only in words. Lines that begin otherwise are
    // miniaudio's, which may fail with PulseAudio and go on to succeed with ALSA.
    const sfml::Sound probe;
    if (("\n" + errors.text()).find("\nFailed to") != std::string::npos) {
        return nullptr;
    }
    return std::unique_ptr<Mixer>(new Mixer(files));
}

Mixer::Mixer(const SoundFiles& files) : m_cache(files) {
    for (const std::string_view name : files.tunes) {
        std::ignore = m_tunes[name].music.openFromFile(files.pathOfTune(name).string()); // The files have been checked.
        m_tunes[name].music.loop();
    }
}

Mixer::~Mixer() {
    // Stopping in mid-wave would click. A change of volume is eased, given a moment.
    setVolumes({.master = 0});
    sf::sleep(sf::milliseconds(60));
}

void Mixer::setVolumes(const Volumes& volumes) {
    m_volumes = {sane(volumes.master), sane(volumes.music), sane(volumes.effects)};
    balance(0);
}

void Mixer::follow(const AudioFrame& frame, float elapsedSeconds) {
    for (Voice& voice : m_voices) {
        voice.cutShort = voice.cutShort || (voice.play.held && std::ranges::count(frame.held, voice.play.file) == 0);
        if (voice.cutShort) {
            voice.play.gain = std::max(0.0F, voice.play.gain - elapsedSeconds / cutShortSeconds);
        }
    }
    for (const Sound& play : frame.plays) {
        prepare(play);
    }
    for (std::size_t index = 0; index < m_loops.size(); ++index) {
        followLoop(index, frame.loops.at(index));
    }
    m_fade.advance(frame.tune, frame.musicLevel, elapsedSeconds);
    balance(elapsedSeconds);
}

void Mixer::play(const Sound& play) {
    prepare(play);
    balance(0);
}

void Mixer::prepare(const Sound& play) {
    // Taking over a busy voice would click, and among so many one more is not missed.
    const std::span<Voice> voices(m_voices);
    const auto idle = std::ranges::find_if_not(voices, &Voice::busy);
    if (idle == voices.end()) {
        return;
    }
    Voice& voice = *idle;
    voice.sound.setBuffer(m_cache.sampleOf(play.file).buffer);
    aim(voice.sound, play);
    voice.play = play;
    voice.waiting = true;
    voice.cutShort = false;
}

void Mixer::followLoop(std::size_t index, const Sound& play) {
    Voice& loop = m_loops.at(index);
    aim(loop.sound, play);
    if (std::exchange(loop.play, play).file != play.file) {
        // In silence, and each from another place in the file, or two together would sound hollow.
        const sf::SoundBuffer& buffer = m_cache.sampleOf(play.file).buffer;
        loop.play.gain = 0;
        loop.sound.setBuffer(buffer);
        loop.sound.loop();
        loop.sound.setGain(0);
        loop.sound.play();
        loop.sound.setPlayingOffset(buffer.getDuration() * (static_cast<float>(index) / LoopFader::voices));
    }
}

float Mixer::peakAhead(const Voice& voice) {
    const PeaksAhead& peaks = m_cache.sampleOf(voice.play.file).peaks;
    return voice.play.gain * peaks.after(voice.sound.getPlayingOffset().asSeconds());
}

void Mixer::balance(float elapsedSeconds) {
    const float music = m_volumes.master * m_volumes.music;
    const float effects = m_volumes.master * m_volumes.effects;
    float peaks = 0;
    for (const auto& [name, tune] : m_tunes) {
        peaks += music * m_fade.gain(name) * tunePeak;
    }
    for (const Voice& voice : m_voices) {
        peaks += voice.busy() ? effects * peakAhead(voice) : 0;
    }
    for (const Voice& loop : m_loops) {
        peaks +=
            loop.play.file.empty() ? 0 : effects * loop.play.gain * m_cache.sampleOf(loop.play.file).peaks.after(0);
    }
    const float scale = m_headroom.scaleFor(peaks, elapsedSeconds);

    for (auto& [name, tune] : m_tunes) {
        tune.music.setGain(scale * music * m_fade.gain(name));
        // A floor is shorter than its tune, so a tune is paused, and carries on from there the next time.
        if (const bool wanted = m_fade.gain(name) > 0; wanted != std::exchange(tune.playing, wanted)) {
            wanted ? tune.music.play() : tune.music.pause();
        }
    }
    for (Voice& voice : m_voices) {
        if (voice.busy()) {
            voice.sound.setGain(scale * effects * voice.play.gain);
        }
    }
    for (Voice& loop : m_loops) {
        loop.sound.setGain(scale * effects * loop.play.gain);
    }
    // Only now that the others have made room.
    for (Voice& voice : m_voices) {
        if (std::exchange(voice.waiting, false)) {
            voice.sound.play();
        }
    }
}

} // namespace mazerace::client
