#include "client/audio/Mixer.hpp"

#include "client/audio/Complaints.hpp"
#include "common/io/QuietErrors.hpp"

#include <SFML/System/Sleep.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace mazerace::client {
namespace {

constexpr float fullVolume = 100; // SFML's.
constexpr float cutShortSeconds = 0.04F;

/// Not a number counts as 0.
float sane(float volume) {
    return volume > 0 ? std::min(volume, 1.0F) : 0;
}

void aim(sf::Sound& sound, const Play& play) {
    sound.setPitch(play.pitch);
    // On an arc in front of the listener, where 30 degrees is already all in one speaker.
    const float angle = play.pan * 0.5F;
    sound.setPosition(std::sin(angle), 0, -std::cos(angle));
}

} // namespace

std::unique_ptr<Mixer> Mixer::open(Library library) {
    const io::QuietErrors quiet; // OpenAL and ALSA report each device that they try.
    const Complaints complaints;

    // The first sound opens the device, and SFML tells of a failure only in words.
    const sf::Sound probe;
    if (complaints.text().find("Failed to") != std::string::npos) {
        return nullptr;
    }
    return std::unique_ptr<Mixer>(new Mixer(std::move(library)));
}

Mixer::Mixer(Library library) : m_rack(std::move(library.effects)) {
    for (std::size_t index = 0; index < m_tunes.size(); ++index) {
        m_tunes.at(index).openFromFile(library.tunes.at(index).string());
        m_tunes.at(index).setLoop(true);
    }
    // Each from another place in the file, or two together would sound hollow.
    const sf::SoundBuffer& rush = m_rack.sampleOf(Effect::Thruster).buffer;
    for (float place = 0; Loop & loop : m_thrusters) {
        loop.sound.setBuffer(rush);
        loop.sound.setLoop(true);
        loop.sound.setVolume(0);
        loop.sound.play();
        loop.sound.setPlayingOffset(rush.getDuration() * place);
        place += 1.0F / Thrusters::most;
    }
}

Mixer::~Mixer() {
    // Stopping in mid-wave would click. OpenAL eases a change of volume, given a moment.
    setVolumes({.master = 0});
    sf::sleep(sf::milliseconds(60));
}

void Mixer::setVolumes(const Volumes& volumes) {
    m_volumes = {sane(volumes.master), sane(volumes.music), sane(volumes.effects)};
    balance(0);
}

void Mixer::follow(const Directions& directions, float elapsedSeconds) {
    for (Voice& voice : m_voices) {
        voice.cutShort = voice.cutShort || (voice.play.effect == Effect::Charge && !directions.charging);
        if (voice.cutShort) {
            voice.play.gain = std::max(0.0F, voice.play.gain - elapsedSeconds / cutShortSeconds);
        }
    }
    for (const Play& play : directions.plays) {
        prepare(play);
    }
    for (std::size_t index = 0; index < m_thrusters.size(); ++index) {
        aim(m_thrusters.at(index).sound, directions.thrusters.at(index));
        m_thrusters.at(index).gain = directions.thrusters.at(index).gain;
    }
    m_fade.advance(directions.tune, directions.musicLevel, elapsedSeconds);
    balance(elapsedSeconds);
}

void Mixer::play(const Play& play) {
    prepare(play);
    balance(0);
}

void Mixer::prepare(const Play& play) {
    // Taking over a busy voice would click, and among so many one more is not missed.
    const std::span<Voice> voices(m_voices);
    const auto idle = std::ranges::find_if_not(voices, &Voice::busy);
    if (idle == voices.end()) {
        return;
    }
    Voice& voice = *idle;
    voice.sound.setBuffer(m_rack.sampleOf(play.effect).buffer);
    aim(voice.sound, play);
    voice.play = play;
    voice.waiting = true;
    voice.cutShort = false;
}

float Mixer::peakAhead(const Voice& voice) {
    const PeaksAhead& peaks = m_rack.sampleOf(voice.play.effect).peaks;
    return voice.play.gain * peaks.after(voice.sound.getPlayingOffset().asSeconds());
}

void Mixer::balance(float elapsedSeconds) {
    const float music = m_volumes.master * m_volumes.music;
    const float effects = m_volumes.master * m_volumes.effects;
    float peaks = 0;
    for (std::size_t index = 0; index < m_tunes.size(); ++index) {
        peaks += music * m_fade.gain(index) * tunePeak;
    }
    for (const Voice& voice : m_voices) {
        peaks += voice.busy() ? effects * peakAhead(voice) : 0;
    }
    for (const Loop& loop : m_thrusters) {
        peaks += effects * loop.gain * m_rack.sampleOf(Effect::Thruster).peaks.after(0);
    }
    const float scale = fullVolume * m_headroom.scaleFor(peaks, elapsedSeconds);

    for (std::size_t index = 0; index < m_tunes.size(); ++index) {
        sf::Music& tune = m_tunes.at(index);
        tune.setVolume(scale * music * m_fade.gain(index));
        // A floor is shorter than its tune, so a tune is paused, and carries on from there the next time.
        if (const bool wanted = m_fade.gain(index) > 0; wanted != std::exchange(m_tunesPlaying.at(index), wanted)) {
            wanted ? tune.play() : tune.pause();
        }
    }
    for (Voice& voice : m_voices) {
        if (voice.busy()) {
            voice.sound.setVolume(scale * effects * voice.play.gain);
        }
    }
    for (Loop& loop : m_thrusters) {
        loop.sound.setVolume(scale * effects * loop.gain);
    }
    // Only now that the others have made room.
    for (Voice& voice : m_voices) {
        if (std::exchange(voice.waiting, false)) {
            voice.sound.play();
        }
    }
}

} // namespace mazerace::client
