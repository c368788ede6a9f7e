#include "client/audio/Audio.hpp"

#include "client/audio/Mixer.hpp"
#include "client/audio/SoundSelector.hpp"

#include <algorithm>

namespace mazerace::client {

struct Audio::Parts {
    SoundSelector selector;
    std::unique_ptr<Mixer> mixer; ///< Null if there is no sound device.
};

Result<std::unique_ptr<Audio>> Audio::open(const std::filesystem::path& assets) {
    SoundFiles files{.assets = assets, .tunes = declaredTunes()};
    for (const Sound& sound : declaredSounds()) {
        files.effects.insert(sound.file);
    }
    if (const Result<> checked = files.check(); !checked) {
        return tl::unexpected(checked.error());
    }
    auto parts = std::make_unique<Parts>();
    parts->mixer = Mixer::open(files);
    return std::unique_ptr<Audio>(new Audio(std::move(parts)));
}

Audio::Audio(std::unique_ptr<Parts> parts) : m_parts(std::move(parts)) {}

Audio::~Audio() = default;

void Audio::setVolumes(const Volumes& volumes) {
    if (m_parts->mixer) {
        m_parts->mixer->setVolumes(volumes);
    }
}

void Audio::update(const ClientFrame* frame, float elapsedSeconds) {
    // After a stall, a fade carries on from where it was, since a jump would be heard.
    constexpr float longestFrameSeconds = 0.25F;
    const float elapsed = elapsedSeconds > 0 ? std::min(elapsedSeconds, longestFrameSeconds) : 0;
    if (m_parts->mixer) {
        m_parts->mixer->follow(m_parts->selector.update(frame, elapsed), elapsed);
    }
}

void Audio::play(MenuSound sound) {
    if (m_parts->mixer) {
        m_parts->mixer->play(menuSounds.at(static_cast<std::size_t>(sound)));
    }
}

std::optional<Error> Audio::takeFault() {
    return m_parts->mixer ? m_parts->mixer->takeFault() : std::nullopt;
}

} // namespace mazerace::client
