#include "client/audio/Audio.hpp"

#include "client/audio/Mixer.hpp"

#include <algorithm>

namespace mazerace::client {

struct Audio::Parts {
    Director director;
    std::unique_ptr<Mixer> mixer; ///< Null if there is no sound device.
};

Result<std::unique_ptr<Audio>> Audio::open(const std::filesystem::path& assets) {
    Result<Library> library = findLibrary(assets);
    if (!library) {
        return tl::unexpected(library.error());
    }
    auto parts = std::make_unique<Parts>();
    parts->mixer = Mixer::open(std::move(*library));
    return std::unique_ptr<Audio>(new Audio(std::move(parts)));
}

Audio::Audio(std::unique_ptr<Parts> parts) : m_parts(std::move(parts)) {}

Audio::~Audio() = default;

void Audio::setVolumes(const Volumes& volumes) {
    if (m_parts->mixer) {
        m_parts->mixer->setVolumes(volumes);
    }
}

void Audio::update(const Frame* frame, float elapsedSeconds) {
    // After a stall, a fade carries on from where it was, since a jump would be heard.
    constexpr float longestFrameSeconds = 0.25F;
    const float elapsed = elapsedSeconds > 0 ? std::min(elapsedSeconds, longestFrameSeconds) : 0;
    if (m_parts->mixer) {
        m_parts->mixer->follow(m_parts->director.update(frame, elapsed), elapsed);
    }
}

void Audio::play(MenuSound sound) {
    constexpr std::array effects{Effect::MenuMove,  Effect::MenuAccept, Effect::MenuBack,
                                 Effect::MenuError, Effect::MenuChat,   Effect::MenuJoined};
    if (m_parts->mixer) {
        m_parts->mixer->play({effects.at(static_cast<std::size_t>(sound))});
    }
}

std::optional<Error> Audio::takeFault() {
    return m_parts->mixer ? m_parts->mixer->takeFault() : std::nullopt;
}

} // namespace mazerace::client
